// A viewer's own choices. The file, the database, the flags and the menus all follow from `settingsTable`.
import {createStore, type Watchable} from '../state/store.js';
import {findTimeZone} from '../text/time-zones.js';

export const themeNames = ['classic', 'colour-blind'] as const;
export type ThemeName = (typeof themeNames)[number];

const everyMenu = ['own-game', 'friend-game', 'watching', 'lobby'] as const;
export type SettingsMenu = (typeof everyMenu)[number];

/** For a setting that is typed, and not chosen from a list. */
type Typed<Value> = {
	readonly read: (text: string) => Value | undefined;
	ask(now: Value): string;
	readonly refuse: (text: string) => string;
};

export type Setting<Value = unknown> = {
	readonly initial: Value;
	readonly label: string;
	readonly menus: readonly SettingsMenu[];
	/** Gives it a flag of the same name, which lasts for one run. */
	readonly flagHelp?: string;
	/** For the lobby's settings screen. */
	about?(now: Value): string;
	/** It is not in the file: at one's own terminal, the machine decides. */
	readonly isForGuests?: boolean;
} & ({readonly values: readonly Value[]} | {readonly typed: Typed<Value>});

const setting = <Value>(entry: Setting<Value>): Setting<Value> => entry;
const onOrOff: readonly boolean[] = [true, false];

/** In the order in which menus list them. The names are stored, so they never change. */
const settingsTable = {
	spoken: setting({
		values: onOrOff,
		initial: false,
		label: 'Spoken',
		menus: [],
		flagHelp: 'Sentences only, for screen readers',
	}),
	bell: setting({
		values: onOrOff,
		initial: true,
		label: 'Bell',
		menus: ['friend-game', 'lobby'],
		about: () => 'The bell rings when a friend arrives or has moved.',
	}),
	hints: setting({
		values: onOrOff,
		initial: false,
		label: 'Hints',
		menus: ['own-game'],
		flagHelp: 'Show which columns win, draw or lose',
	}),
	theme: setting<ThemeName>({
		values: themeNames,
		initial: 'classic',
		label: 'Theme',
		menus: everyMenu,
		flagHelp: themeNames.join(' or '),
	}),
	animation: setting({
		values: onOrOff,
		initial: true,
		label: 'Animation',
		menus: everyMenu,
		flagHelp: 'Show discs falling and lighting up',
	}),
	mouse: setting({
		values: onOrOff,
		initial: true,
		label: 'Mouse',
		menus: everyMenu,
		flagHelp: 'Take clicks, or let the mouse select text',
		about: () => 'With the mouse off, it selects text, and clicks do nothing.',
	}),
	timeZone: setting<string | undefined>({
		typed: {
			read: findTimeZone,
			ask: now => `It is now ${now}. Type a large city near you, such as Tokyo or New York.`,
			refuse: text => `There is no time zone called ${text}. Try your capital city.`,
		},
		initial: undefined,
		label: 'Change time zone',
		menus: ['lobby'],
		about: now => `Your dates and your daily puzzle go by the time in ${now}.`,
		isForGuests: true,
	}),
};

export type SettingName = keyof typeof settingsTable;
export type Settings = {readonly [Name in SettingName]: (typeof settingsTable)[Name]['initial']};

export const allSettings = Object.entries(settingsTable) as readonly [SettingName, Setting][];

export const defaultSettings = Object.fromEntries(
	allSettings.map(([name, {initial}]) => [name, initial]),
) as Settings;

/** Undefined if the setting cannot have this value. */
export function readSetting(setting: Setting, value: unknown): unknown {
	if ('values' in setting) return setting.values.includes(value) ? value : undefined;
	return typeof value === 'string' ? setting.typed.read(value) : undefined;
}

/** The settings among an object's fields. A wrong value is left out, and the rest stay. */
export function settingsAmong(fields: unknown): Partial<Settings> {
	const entries = allSettings.map(([name, setting]) => [
		name,
		readSetting(setting, (fields as Record<string, unknown> | undefined)?.[name]),
	]);
	return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export type SettingsStore = Watchable<Settings> & {
	readonly change: (change: Partial<Settings>) => void;
};

/** Only what the player changes is saved, so a flag or a default is never stored. */
export function createSettings(
	initial: Partial<Settings> = {},
	save?: (change: Partial<Settings>) => void,
): SettingsStore {
	const {getState, subscribe, setState} = createStore({...defaultSettings, ...initial});
	function change(changed: Partial<Settings>): void {
		save?.(changed);
		setState({...getState(), ...changed});
	}

	return {getState, subscribe, change};
}
