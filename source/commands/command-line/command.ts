import type {Flags, ValuesOf} from './flag.js';

/** What was typed for a command, with each flag checked and read. */
export type CommandInput<Declared extends Flags> = {
	/** The arguments after the command's name. */
	readonly words: readonly string[];
	readonly flags: ValuesOf<Declared>;
	/** The names of the flags that were typed. */
	readonly given: ReadonlySet<string>;
};

/** Every command's declaration loads on every start, so it imports nothing heavy. */
export type Command<Declared extends Flags = Flags, Options = unknown> = {
	readonly name: string;
	/** Other spellings of the name. */
	readonly aliases?: readonly string[];
	/** What follows the name in --help: `[GAME...]`. With none, the command refuses arguments. */
	readonly arguments?: string;
	/** What --help says of it. A long text breaks its own lines. */
	readonly help: string;
	/** Each is what follows `connect-four`. */
	readonly examples?: readonly string[];
	readonly flags: Declared;
	/** Throws a usage error for flags or arguments that do not go together. */
	optionsOf(input: CommandInput<Declared>): Options;
	/** Imports the command's code, and runs it. Resolves to the exit code. */
	run(options: Options): Promise<number>;
};

export type CommandList = {
	/** Runs when no command is named. Its own name is for messages, and cannot be typed. */
	readonly bare: Command;
	readonly named: readonly Command[];
};
