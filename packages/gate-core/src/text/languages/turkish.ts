export const turkish = { greetings: "merhaba selam" };
