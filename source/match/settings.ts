export const themeNames = ['classic', 'colour-blind'] as const;
export type ThemeName = (typeof themeNames)[number];

/** A viewer's own choices. They are no part of a match, but screens and storage both know them. */
export type Settings = {
	readonly theme: ThemeName;
	readonly animation: boolean;
	readonly hints: boolean;
	/** Ring when a friend arrives or has moved. */
	readonly bell: boolean;
	/** Sentences for a screen reader, in place of the full screen. */
	readonly spoken: boolean;
	/** Only a guest of a server has one. At one's own terminal, dates are the machine's. */
	readonly timeZone?: string | undefined;
};

export const defaultSettings: Settings = {
	theme: 'classic',
	animation: true,
	hints: false,
	bell: true,
	spoken: false,
};
