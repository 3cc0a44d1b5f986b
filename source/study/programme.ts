// Everything that teaches is a programme: a run of tasks, which a screen or a dialogue sets in turn.
import type {Remark} from '../coach/remark.js';
import type {Request} from '../engine/engine.js';
import type {Attempt} from './attempt.js';
import type {Subject} from './subject.js';

type Heading = {
	/** At most 24 characters. */
	readonly title: string;
};

/** Things to read, each beside a board. */
export type PagesTask = Heading & {
	readonly kind: 'pages';
	readonly pages: readonly Remark[];
	/** They are to be compared, so a screen shows them together if it can. */
	readonly isSideBySide?: boolean;
};

export type ExerciseTask = Heading &
	Attempt & {
		readonly kind: 'exercise';
		/** Where the player is in the programme. */
		readonly note?: string | undefined;
		/** "Red to move and win". */
		readonly goal?: string | undefined;
		/** For the help. */
		readonly about?: string;
		/** The heading once it is solved, if not "Solved". */
		readonly praise?: string;
		/** Sentences that follow the coach's last words. */
		readonly describeEnd?: () => string[];
		/** Line by line, the next task follows without being asked for. */
		readonly runsOn?: boolean;
		/** Afterwards its game can be analysed or played on. So many of its discs were set up by hand. */
		readonly game?: {readonly setUp?: number | undefined};
	};

export type Option = {
	readonly label: string;
	/** What to type for it. With none, it is offered on screens alone. */
	readonly keyword?: string;
	readonly leadsTo: Subject | 'next-task' | 'back';
};

/** Paragraphs, and what to do next. Line by line, it waits only if an option has a keyword. */
export type ReportTask = Heading & {
	readonly kind: 'report';
	readonly paragraphs: readonly string[];
	readonly options: readonly (Option | false | undefined)[];
};

export type Entry = Omit<Option, 'leadsTo'> & {
	readonly leadsTo: Subject;
	/** Such as "done". */
	readonly status?: string;
	readonly note?: string | undefined;
	readonly picture?: Pick<Remark, 'board' | 'marks'> | undefined;
};

export type List = Heading & {
	readonly entries: readonly Entry[];
	readonly suggested?: Entry | undefined;
};

/** Subjects to choose from. The player comes back to it after each, so it is read afresh. */
export type ListTask = {
	readonly kind: 'list';
	readonly read: () => List;
	/** It follows "Type". */
	readonly asksFor: string;
	/** Going back from everything else leads here. */
	readonly isHome?: boolean;
};

/** Work that takes time. It may be cancelled, or run again if it fails. */
export type WaitTask = Heading & {
	readonly kind: 'wait';
	/** Without it, the last task stays on the screen meanwhile. */
	readonly text?: string;
	readonly run: (request: Request) => Promise<void>;
};

export type Task = PagesTask | ExerciseTask | ReportTask | ListTask | WaitTask;

/** It goes on only when the player has finished the last task. */
export type Programme<Result = void> = Generator<Task, Result, void>;

/** A programme's way to await something: `const found = yield* waitFor(words, work)`. */
export function* waitFor<Value>(
	words: Pick<WaitTask, 'title' | 'text'>,
	work: (request: Request) => Promise<Value>,
): Programme<Value> {
	let value: Value | undefined;
	async function run(request: Request): Promise<void> {
		value = await work(request);
	}

	yield {kind: 'wait', ...words, run};
	return value as Value;
}
