import {plainStyle, restyle} from '../../../terminal/style.js';

/** A colour, as the codes that set it for text and for what lies behind text. */
export type Tone = {readonly foreground: string; readonly background: string};

export const defaultTone: Tone = {foreground: '', background: ''};

export function rgb(red: number, green: number, blue: number): Tone {
	const code = `2;${red};${green};${blue}`;
	return {foreground: `38;${code}`, background: `48;${code}`};
}

export function indexed(index: number): Tone {
	return {foreground: `38;5;${index}`, background: `48;5;${index}`};
}

/** One of the 16 colours, by its code for text. */
export function basic(code: number): Tone {
	return {foreground: String(code), background: String(code + 10)};
}

export type Look = {
	readonly tone?: Tone;
	readonly on?: Tone;
	readonly bold?: boolean;
	readonly inverse?: boolean;
};

/** Ink's colour props follow one level for the whole process, but each terminal has its own. */
export function paint(text: string, {tone, on, bold = false, inverse = false}: Look): string {
	const foreground = tone?.foreground ?? '';
	const style = {foreground, background: on?.background ?? '', bold, dim: false, inverse};
	const start = restyle(plainStyle, style);
	return start === '' || text === '' ? text : start + text + restyle(style, plainStyle);
}
