import {isAzertyLocale, isUtf8Locale} from './locale.js';

export type ColourDepth = 'truecolor' | '256' | '16' | 'none';

/** `console` is the Linux console's font, which has little beyond code page 437. */
export type GlyphSet = 'unicode' | 'console' | 'ascii';

export type Capabilities = {
	readonly colours: ColourDepth;
	readonly glyphs: GlyphSet;
	readonly isAzerty: boolean;
};

export type Environment = Readonly<Record<string, string | undefined>>;

const hardwareTerminal: RegExp = /^(?:vt\d+|dumb|ansi|wy\d+|sun|cons25)\b/;
const monochromeTerminal: RegExp = /^(?:vt\d+|dumb|wy\d+|sun)\b|-(?:m|mono)$/;
const truecolorTerminal: RegExp = /direct|truecolor|kitty|ghostty|alacritty|wezterm|^foot/;
const linuxConsole: RegExp = /(?:^|\.)linux\b/;

/** tmux often calls itself screen too. Over SSH, nothing tells the two apart. */
function mayBeGnuScreen({TERM = '', STY, TMUX}: Environment): boolean {
	return Boolean(STY) || (TERM.startsWith('screen') && !TMUX);
}

function offeredColours(environment: Environment): ColourDepth {
	const {TERM = '', COLORTERM = '', WT_SESSION} = environment;
	if (monochromeTerminal.test(TERM)) return 'none';
	if (linuxConsole.test(TERM)) return '16';
	if (/^(?:truecolor|24bit)$/i.test(COLORTERM) || WT_SESSION || truecolorTerminal.test(TERM)) {
		// GNU screen inherits the claim from the terminal around it, and draws truecolor as black.
		return mayBeGnuScreen(environment) ? '256' : 'truecolor';
	}

	return TERM.includes('256') ? '256' : '16';
}

const forcedColours: Readonly<Record<string, ColourDepth>> = {
	0: 'none',
	false: 'none',
	1: '16',
	2: '256',
	3: 'truecolor',
};

/** As in Node itself, FORCE_COLOR outranks NO_COLOR. */
function detectColours(environment: Environment): ColourDepth {
	const {FORCE_COLOR, NO_COLOR} = environment;
	const offered = offeredColours(environment);
	if (!FORCE_COLOR) return NO_COLOR ? 'none' : offered;
	return forcedColours[FORCE_COLOR] ?? (offered === 'none' ? '16' : offered);
}

/** With no locale at all, as in most containers and over plain SSH, UTF-8 is the better bet. */
function detectGlyphs({TERM = ''}: Environment, locale: string): GlyphSet {
	if (hardwareTerminal.test(TERM) || (locale && !isUtf8Locale(locale))) return 'ascii';
	return linuxConsole.test(TERM) ? 'console' : 'unicode';
}

export function detectCapabilities(environment: Environment): Capabilities {
	const {LC_ALL, LC_CTYPE, LANG = ''} = environment;
	return {
		colours: detectColours(environment),
		glyphs: detectGlyphs(environment, LC_ALL || LC_CTYPE || LANG),
		// macOS sets LC_CTYPE to plain UTF-8, which names no country.
		isAzerty: (LC_ALL ? [LC_ALL] : [LC_CTYPE ?? '', LANG]).some(isAzertyLocale),
	};
}
