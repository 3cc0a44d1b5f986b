// One go at an exercise: what a player can do, who hears of it, and when they are asked first.
import {describeThreats, nudge} from '../coach/nudge.js';
import type {Remark} from '../coach/remark.js';
import type {Request} from '../engine/engine.js';
import type {ProvingEngine} from '../engine/prover.js';
import {moverOf} from '../rules/game.js';
import {accept, type Result, refuse} from '../rules/result.js';
import {askAgain, type Exercise, showAnswer, type Trial, tryMove} from './trial.js';

export type Help = 'clue' | 'answer';

/** Each result is recorded as it comes, so quitting takes none back. */
export type Attempt = {
	readonly exercise: Exercise;
	/** Hears whenever a move has been judged, or the answer shown. */
	readonly onChange?: ((trial: Trial, action: Action) => void) | undefined;
	readonly onClue?: (() => void) | undefined;
	/** What the player would lose by taking this help now, if anything. */
	readonly costOfHelp?: ((help: Help) => string | undefined) | undefined;
	/** If the wrong move that was just made may have been a slip, the way to make it count for nothing. */
	readonly findSlip?: () => (() => void) | undefined;
};

/** A number is a legal column. Asking for the threats is a kind of clue. */
export type Action = number | Help | 'threats';

export type Work = (request: Request) => Promise<Trial>;

/** To put to the player, since the key may have been a slip. `work` is for if they say yes. */
export type Warning = Readonly<Record<'title' | 'cost' | 'yes', string>> & {readonly work: Work};

const warnings = {
	clue: {title: 'Take a clue?', yes: 'Yes, give me a clue'},
	answer: {title: 'Give up?', yes: 'Yes, show the answer'},
} as const;

async function findClue(
	engine: ProvingEngine,
	{board, exercise}: Trial,
	action: 'clue' | 'threats',
	request: Request,
): Promise<Remark> {
	const voice = {you: moverOf(board)};
	if (action === 'threats') return {text: describeThreats(board, voice), board, marks: []};
	return exercise.guide?.clue?.(board) ?? nudge(engine, board, voice, request);
}

/** The work that an action takes. Help that would cost the player something is refused with a warning. */
export function act(
	engine: ProvingEngine,
	{onChange, onClue, costOfHelp}: Attempt,
	trial: Trial,
	action: Action,
): Result<Work, Warning> {
	async function work(request: Request): Promise<Trial> {
		const asked = askAgain(trial);
		if (action === 'clue' || action === 'threats') {
			onClue?.();
			return {...asked, clue: await findClue(engine, asked, action, request)};
		}

		const judged = await (action === 'answer'
			? showAnswer(engine, asked, request)
			: tryMove(engine, asked, action, request));
		request.signal?.throwIfAborted();
		onChange?.(judged, action);
		return judged;
	}

	if (typeof action === 'number') return accept(work);
	const help = action === 'answer' ? action : 'clue';
	const cost = costOfHelp?.(help);
	return cost ? refuse({...warnings[help], cost, work}) : accept(work);
}
