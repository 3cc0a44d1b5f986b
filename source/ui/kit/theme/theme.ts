import type {ThemeName} from '../../../match/settings.js';
import type {Colour} from '../../../rules/players.js';
import type {Capabilities, GlyphSet} from '../../../terminal/capabilities.js';
import {type Glyphs, glyphSets} from './glyphs.js';
import {paint} from './paint.js';
import {type Palette, palettes} from './palettes.js';

export type Theme = {
	readonly palette: Palette;
	readonly glyphSet: GlyphSet;
	readonly glyphs: Glyphs;
	readonly hasColour: boolean;
	/** What each side's discs carry, where colour cannot be trusted to tell them apart. */
	readonly emblems: Readonly<Record<Colour, string>> | undefined;
};

const initials = {red: 'R', yellow: 'Y'} as const;

/** There are few themes, and viewers who share one share its drawn discs too. */
const themes = new Map<string, Theme>();

export function themeFor({colours, glyphs: glyphSet}: Capabilities, name: ThemeName): Theme {
	const key = `${colours} ${glyphSet} ${name}`;
	const glyphs = glyphSets[glyphSet];
	const hasColour = colours !== 'none';
	const shapes = name === 'colour-blind' ? glyphs.shapes : undefined;
	const emblems = hasColour ? (shapes ?? (glyphSet === 'ascii' ? initials : undefined)) : initials;
	const theme = themes.get(key) ?? {
		palette: palettes[name][colours],
		glyphSet,
		glyphs,
		hasColour,
		emblems,
	};
	themes.set(key, theme);
	return theme;
}

export function strong(text: string): string {
	return paint(text, {bold: true});
}

export function muted({palette}: Theme, text: string): string {
	return paint(text, {tone: palette.muted});
}

/** Words on a side's colour. Unlike yellow text, they read on any background. */
export function badge({palette, hasColour}: Theme, text: string, colour?: Colour): string {
	if (!hasColour || !colour) return paint(` ${text} `, {bold: true, inverse: true});
	const {mark, disc} = palette[colour];
	// Some terminals brighten bold text, and would turn the dark mark grey.
	return paint(` ${text} `, {tone: mark, on: disc, bold: colour === 'red'});
}
