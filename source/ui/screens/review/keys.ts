import {
	acrossKeys,
	type CursorControls,
	cursorKeys,
	digitKeys,
	stepAcross,
} from '../../kit/cursor-keys.js';
import {retryKey, type TaskState} from '../../kit/use-task.js';
import type {Binding} from '../../shell/bindings.js';
import type {Moment} from './words.js';

export type ReviewControls = CursorControls & {
	readonly moment: Moment;
	readonly nextMistake: number | undefined;
	readonly task: TaskState<unknown>;
	readonly goTo: (move: number) => void;
	readonly startTry: () => void;
	readonly toggle: (view: 'values' | 'line') => void;
	readonly playOn: () => void;
};

const isBrowsing = ({cursor}: ReviewControls): boolean => cursor === undefined;
const canTry = ({cursor, moment}: ReviewControls): boolean => !cursor && !!moment.ply?.mistake;

export const reviewKeys: readonly Binding<ReviewControls>[] = [
	...cursorKeys.map(binding => ({...binding, isAllowed: binding.when})),
	{
		keys: acrossKeys,
		help: 'step through the moves',
		label: 'step',
		run: ({moment, goTo}, key) => goTo(moment.move + stepAcross(key)),
	},
	{
		keys: ['home', 'end'],
		help: 'go to the start or the end',
		run: ({goTo}, key) => goTo(key === 'home' ? 0 : Number.POSITIVE_INFINITY),
	},
	{
		keys: ['enter', ' '],
		help: 'at a mistake, try to find a better move',
		label: ({moment}) => (moment.attempt ? 'again' : 'try'),
		when: canTry,
		run: ({startTry}) => startTry(),
	},
	{
		keys: digitKeys,
		help: 'at a mistake, try that column',
		when: canTry,
		run: ({drop}, key) => drop(Number(key) - 1),
	},
	{
		keys: ['n'],
		help: 'go to the next mistake',
		label: ({nextMistake}) => nextMistake !== undefined && 'mistake',
		when: isBrowsing,
		run: ({nextMistake, goTo}) => nextMistake && goTo(nextMistake),
	},
	{
		keys: ['t'],
		help: "show every column's value before this move",
		label: ({cursor, moment}) => (cursor || moment.attempt ? 'answer' : 'values'),
		when: ({moment}) => moment.ply !== undefined,
		run: ({toggle}) => toggle('values'),
	},
	{
		keys: ['b'],
		help: 'play out the best line from before this move',
		label: 'best',
		run: ({toggle}) => toggle('line'),
	},
	{
		keys: ['c'],
		help: 'play on from this board, against the computer',
		label: 'play on',
		run: ({playOn}) => playOn(),
	},
	retryKey,
];
