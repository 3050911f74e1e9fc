/** 32 characters, without those that are mistaken for each other when read out or copied by hand. */
const ALPHABET = '23456789abcdefghijkmnpqrstuvwxyz';

export const randomText = (length: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => ALPHABET[byte % ALPHABET.length]).join('');

export const randomId = (): string => randomText(12);
