import type {Verdict} from '../../../engine/scores.js';
import type {ThemeName} from '../../../match/settings.js';
import type {Colour} from '../../../rules/players.js';
import type {ColourDepth} from '../../../terminal/capabilities.js';
import {basic, defaultTone, indexed, rgb, type Tone} from './paint.js';

export type Side = {
	readonly disc: Tone;
	/** A disc outside the winning line. */
	readonly faded: Tone;
	/** The last disc, where it is too small for a mark. */
	readonly latest: Tone;
	/** Marks and words on the disc's colour. */
	readonly mark: Tone;
	readonly text: Tone;
};

/** Tones for text lie on the terminal's own background, so they are middling: dark or light, it reads. */
export type Palette = Readonly<Record<Colour, Side> & Record<Verdict, Tone>> & {
	readonly board: Tone;
	readonly hole: Tone;
	readonly number: Tone;
	readonly chosenNumber: Tone;
	readonly muted: Tone;
	readonly accent: Tone;
};

const truecolor: Palette = {
	red: {
		disc: rgb(238, 58, 58),
		faded: rgb(150, 42, 48),
		latest: rgb(255, 136, 128),
		mark: rgb(255, 255, 255),
		text: rgb(232, 62, 62),
	},
	yellow: {
		disc: rgb(252, 204, 48),
		faded: rgb(164, 136, 40),
		latest: rgb(255, 240, 168),
		mark: rgb(9, 15, 38),
		text: rgb(188, 138, 0),
	},
	board: rgb(30, 78, 192),
	hole: rgb(9, 15, 38),
	number: rgb(176, 196, 244),
	chosenNumber: rgb(255, 255, 255),
	muted: rgb(124, 130, 144),
	accent: rgb(58, 136, 244),
	win: rgb(30, 156, 84),
	draw: defaultTone,
	loss: rgb(124, 130, 144),
};

const palette256: Palette = {
	red: {
		disc: indexed(196),
		faded: indexed(88),
		latest: indexed(210),
		mark: indexed(231),
		text: indexed(196),
	},
	yellow: {
		disc: indexed(220),
		faded: indexed(136),
		latest: indexed(229),
		mark: indexed(16),
		text: indexed(136),
	},
	board: indexed(26),
	hole: indexed(233),
	number: indexed(153),
	chosenNumber: indexed(231),
	muted: indexed(244),
	accent: indexed(33),
	win: indexed(28),
	draw: defaultTone,
	loss: indexed(244),
};

const noSide: Side = {
	disc: defaultTone,
	faded: defaultTone,
	latest: defaultTone,
	mark: defaultTone,
	text: defaultTone,
};

const none: Palette = {
	red: noSide,
	yellow: noSide,
	board: defaultTone,
	hole: defaultTone,
	number: defaultTone,
	chosenNumber: defaultTone,
	muted: defaultTone,
	accent: defaultTone,
	win: defaultTone,
	draw: defaultTone,
	loss: defaultTone,
};

/** No yellow, green, grey or blue of the 16 reads on every background, so that text stays plain. */
const palette16: Palette = {
	...none,
	red: {disc: basic(91), faded: basic(31), latest: basic(31), mark: basic(97), text: basic(91)},
	yellow: {
		disc: basic(93),
		faded: basic(33),
		latest: basic(33),
		mark: basic(30),
		text: defaultTone,
	},
	board: basic(34),
	hole: basic(30),
	number: basic(37),
	chosenNumber: basic(97),
};

/** A dark vermilion and a pale yellow differ in lightness, which every eye sees. */
const colourBlindTruecolor: Palette = {
	...truecolor,
	red: {...truecolor.red, disc: rgb(220, 84, 0), faded: rgb(140, 58, 16), text: rgb(220, 84, 0)},
	yellow: {...truecolor.yellow, disc: rgb(248, 228, 80), faded: rgb(184, 176, 104)},
	win: truecolor.accent,
};

const colourBlind256: Palette = {
	...palette256,
	red: {...palette256.red, disc: indexed(166), faded: indexed(94), text: indexed(166)},
	yellow: {...palette256.yellow, disc: indexed(227), faded: indexed(143)},
	win: palette256.accent,
};

export const palettes: Readonly<Record<ThemeName, Record<ColourDepth, Palette>>> = {
	classic: {truecolor, 256: palette256, 16: palette16, none},
	'colour-blind': {truecolor: colourBlindTruecolor, 256: colourBlind256, 16: palette16, none},
};
