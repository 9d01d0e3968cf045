export const splitOnWhitespace = (text: string): string[] => text.trim().split(/\s+/);
