import type {Help} from '../../../study/attempt.js';
import type {Trial} from '../../../study/trial.js';
import {type CursorControls, cursorKeys, digitKeys} from '../../kit/cursor-keys.js';
import {retryKey, type TaskState} from '../../kit/use-task.js';
import type {Binding} from '../../shell/bindings.js';

export type TrialControls = CursorControls & {
	/** Undefined while a move is being judged. */
	readonly status: Trial['status'] | undefined;
	readonly hasClue: boolean;
	readonly task: TaskState<unknown>;
	readonly again: () => void;
	/** Undefined unless the wrong move may be taken back as a slip. */
	readonly takeBack: (() => void) | undefined;
	/** Undefined unless the moves that led here are still being played. */
	readonly skip: (() => void) | undefined;
	readonly takeHelp: (help: Help) => void;
};

const isWrong = ({status}: TrialControls): boolean => status === 'wrong';
const isUnsolved = ({status}: TrialControls): boolean => status === 'asking' || status === 'wrong';

export const trialKeys: readonly Binding<TrialControls>[] = [
	{
		keys: ['enter', ' ', 'down'],
		help: 'skip to the position',
		label: 'skip',
		isAllowed: ({skip}) => skip !== undefined,
		run: ({skip}) => skip?.(),
	},
	...cursorKeys,
	{
		keys: ['u'],
		help: 'take back a slip, so that it does not count',
		label: 'slip',
		isAllowed: ({takeBack}) => takeBack !== undefined,
		run: ({takeBack}) => takeBack?.(),
	},
	{
		keys: ['enter', ' ', 'u'],
		help: 'try again',
		label: 'again',
		isAllowed: isWrong,
		run: ({again}) => again(),
	},
	{
		keys: digitKeys,
		keyCount: ({columns}) => columns,
		help: 'try that column instead',
		isAllowed: isWrong,
		run: ({drop}, key) => drop(Number(key) - 1),
	},
	{
		keys: ['w'],
		help: 'a clue, and then the answer',
		label: ({hasClue}) => !hasClue && 'clue',
		when: isUnsolved,
		run: ({hasClue, takeHelp}) => takeHelp(hasClue ? 'answer' : 'clue'),
	},
	{
		keys: ['t'],
		help: 'give up, and see the answer',
		label: 'answer',
		when: isUnsolved,
		run: ({takeHelp}) => takeHelp('answer'),
	},
	retryKey,
];
