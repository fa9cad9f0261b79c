export const ukrainian = { greetings: "привіт дякую", joiners: "і", roomCalls: /хтось/u };
