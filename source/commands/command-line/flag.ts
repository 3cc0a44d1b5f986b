// A flag is declared once. Parsing, refusing and --help are all made from the declaration.
import type {Result} from '../../rules/result.js';

type Described = {
	/** What --help says of it. A long text breaks its own lines. */
	readonly help: string;
	/** One letter: `h` for `-h`. */
	readonly short?: string;
};

/** True if it is given, and otherwise false. */
type Switch = Described & {readonly kind: 'switch'};

/** `--name` is true and `--no-name` is false. With neither, it is undefined. */
type Toggle = Described & {readonly kind: 'toggle'};

/** A refusal follows the flag's name in the message: "must be red or yellow". */
export type ValueReader<Value> = (text: string) => Result<Value, string>;

type ValueFlag = Described & {
	readonly kind: 'value';
	/** Stands for the value in --help: `FILE`. */
	readonly placeholder: string;
	readonly read: ValueReader<unknown>;
	/** Read as if it had been typed, and shown in --help. With none, the value is undefined. */
	readonly default?: string;
};

export type Flag = Switch | Toggle | ValueFlag;

/** Flags by name: `zeroBased` is typed as `--zero-based`. */
export type Flags = Readonly<Record<string, Flag>>;

type ValueOf<Declared extends Flag> = Declared extends {read: ValueReader<infer Value>}
	? Value | (Declared extends {default: string} ? never : undefined)
	: boolean | (Declared extends Toggle ? undefined : never);

export type ValuesOf<Declared extends Flags> = {
	readonly [Name in keyof Declared]: ValueOf<Declared[Name]>;
};

export function spell(name: string): string {
	return `--${name.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`)}`;
}

/** Every way to type the flag. */
export function spellingsOf(name: string, {kind, short}: Flag): string[] {
	const long = spell(name);
	return [
		...(short ? [`-${short}`] : []),
		long,
		...(kind === 'toggle' ? [long.replace('--', '--no-')] : []),
	];
}
