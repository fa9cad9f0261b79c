export const arabic = { greetings: "مرحبا شكرا", joiners: "و", roomCalls: /أحد/u };
