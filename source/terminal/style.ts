/** Colours are kept as the codes that set them, such as `38;5;196`; empty is the default. */
export type Style = {
	readonly foreground: string;
	readonly background: string;
	readonly bold: boolean;
	readonly dim: boolean;
	readonly inverse: boolean;
};

export const plainStyle: Style = {
	foreground: '',
	background: '',
	bold: false,
	dim: false,
	inverse: false,
};

const switches: Readonly<Record<string, Partial<Style>>> = {
	'': plainStyle,
	0: plainStyle,
	1: {bold: true},
	2: {dim: true},
	7: {inverse: true},
	22: {bold: false, dim: false},
	27: {inverse: false},
	39: {foreground: ''},
	49: {background: ''},
};

const oneCode: RegExp = /[34]8;2;\d+;\d+;\d+|[34]8;5;\d+|\d+|^$/g;

function changeOf(code: string): Partial<Style> | undefined {
	if (/^(?:3[0-8]|9[0-7])\b/.test(code)) return {foreground: code};
	if (/^(?:4[0-8]|10[0-7])\b/.test(code)) return {background: code};
	return undefined;
}

/** Frames use the same few styles over and over, those of the themes, so each is made once. */
const styles = new Map<string, Style>([[JSON.stringify(plainStyle), plainStyle]]);
const steps = new WeakMap<Style, Map<string, Style>>();

function takeStep(style: Style, codes: string): Style {
	const next = {...style};
	for (const code of codes.match(oneCode) ?? [])
		Object.assign(next, switches[code] ?? changeOf(code));
	const name = JSON.stringify(next);
	if (!styles.has(name)) styles.set(name, next);
	return styles.get(name) ?? next;
}

/** The style after a sequence `ESC [ codes m`. */
export function applyCodes(style: Style, codes: string): Style {
	const known = steps.get(style)?.get(codes);
	if (known) return known;
	const next = takeStep(style, codes);
	steps.set(style, (steps.get(style) ?? new Map()).set(codes, next));
	return next;
}

/** The same text on another background, and not inverted. */
export function onBackground(style: Style, background: string): Style {
	if (style.background === background && !style.inverse) return style;
	const {foreground, bold, dim} = style;
	return {foreground, background, bold, dim, inverse: false};
}

function codesBetween(from: Style, to: Style): string {
	const weakens = (from.bold && !to.bold) || (from.dim && !to.dim);
	let codes: string = weakens ? ';22' : '';
	if (to.bold && (weakens || !from.bold)) codes += ';1';
	if (to.dim && (weakens || !from.dim)) codes += ';2';
	if (to.inverse !== from.inverse) codes += to.inverse ? ';7' : ';27';
	if (to.foreground !== from.foreground) codes += `;${to.foreground || '39'}`;
	if (to.background !== from.background) codes += `;${to.background || '49'}`;
	return codes.slice(1);
}

export function isSameStyle(a: Style, b: Style): boolean {
	return (
		a === b ||
		(a.foreground === b.foreground &&
			a.background === b.background &&
			a.inverse === b.inverse &&
			a.bold === b.bold &&
			a.dim === b.dim)
	);
}

/** The shortest sequence that turns one style into another. */
export function restyle(from: Style, to: Style): string {
	if (isSameStyle(from, to)) return '';
	return `\u001b[${isSameStyle(to, plainStyle) ? '0' : codesBetween(from, to)}m`;
}
