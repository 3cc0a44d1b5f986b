import type {NamedKey} from '../../terminal/keys.js';

type CharacterOf<Text extends string> = Text extends `${infer First}${infer Rest}`
	? First | CharacterOf<Rest>
	: never;

/** Letters are bound in lower case, and Caps Lock changes nothing. */
export type KeyName = NamedKey | CharacterOf<'abcdefghijklmnopqrstuvwxyz0123456789? '>;

/** All there is to know about a key. `Controls` is what its screen lets it see and do. */
export type Binding<Controls> = {
	readonly keys: readonly KeyName[];
	/** How many of them there are just now, if not all: a board has a digit for each column. */
	readonly keyCount?: (controls: Controls) => number;
	/** For the help screen and the manual. */
	readonly help: string;
	/** For the status bar, which leaves out a key that has none just now. */
	readonly label?: string | ((controls: Controls) => string | false | undefined);
	/** For a key with two jobs: which it has just now, so that a run of presses stops between them. */
	readonly job?: (controls: Controls) => string;
	/** If false, this viewer has no such key, and the help does not list it. */
	readonly isAllowed?: (controls: Controls) => boolean;
	/** If false, it does not apply just now, and a later binding may take the key. */
	readonly when?: (controls: Controls) => boolean;
	/** Left out where a component that the screen shows acts on the key itself. */
	readonly run?: (controls: Controls, key: KeyName) => void;
};

/** A binding as it stands in one frame. */
export type BoundKey = {
	readonly keys: readonly KeyName[];
	readonly help: string;
	readonly label: string | undefined;
	readonly job: string;
	readonly applies: boolean;
	readonly run: (key: KeyName) => void;
};

/** A key in the status bar. */
export type KeyHint = {readonly keys: readonly KeyName[]; readonly label: string};

export function bind<Controls>(
	bindings: readonly Binding<Controls>[],
	controls: Controls,
): BoundKey[] {
	return bindings
		.filter(({isAllowed}) => isAllowed?.(controls) ?? true)
		.map(({keys, keyCount, help, label, job, when, run}) => ({
			keys: keyCount ? keys.slice(0, keyCount(controls)) : keys,
			help,
			label: (typeof label === 'function' ? label(controls) : label) || undefined,
			job: job?.(controls) ?? help,
			applies: when?.(controls) ?? true,
			run: (key: KeyName): void => run?.(controls, key),
		}));
}

/** The first binding that applies takes the key. */
export function takerOf(bound: readonly BoundKey[], key: string): BoundKey | undefined {
	return bound.find(({applies, keys}) => applies && keys.includes(key as KeyName));
}

/** Only keys that would do now what their label says. */
export function hintsOf(bound: readonly BoundKey[]): KeyHint[] {
	return bound.flatMap(binding => {
		const {keys, label} = binding;
		return label && takerOf(bound, keys[0] ?? '') === binding ? [{keys, label}] : [];
	});
}
