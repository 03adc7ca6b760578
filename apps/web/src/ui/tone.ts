export type Tone = "neutral" | "accent" | "good" | "bad" | "magic";
