// The kind of mistake that has lost this player the most games.
import type {ReasonKind} from '../../coach/reason.js';
import {reviewMove} from '../../coach/review.js';
import type {Request} from '../../engine/engine.js';
import type {ProvingEngine} from '../../engine/prover.js';
import {endingOf} from '../../match/ending.js';
import {humansOf, type Snapshot} from '../../match/match.js';
import {type Colour, opponentOf} from '../../rules/players.js';
import {movesBack, ownGames} from './own-games.js';
import type {Student} from './student.js';

/** What each of the latest losses is put down to, newest first. */
export type Causes = readonly (ReasonKind | undefined)[];

export type Costliest = {readonly kind: ReasonKind; readonly games: number};

const mostLosses: number = 20;

const faults: Readonly<Partial<Record<ReasonKind, string>>> = {
	'missed-win': 'missing a four',
	'missed-block': 'not blocking a threat',
	'under-threat': 'playing under a threat',
	'spoilt-threat': 'wasting your own threat',
	'allowed-drawing-follow-up': 'letting a win slip to a draw',
	'missed-drawing-follow-up': 'missing a draw',
};

/** Proofs that are alike to a player share a name, and are counted together. */
function nameFault(kind: ReasonKind): string {
	const win = kind.endsWith('follow-up') ? 'a win by following up' : 'a win by threats';
	return faults[kind] ?? `${kind.startsWith('allowed-') ? 'allowing' : 'missing'} ${win}`;
}

/** The loser's last mistake or, if its reason is deep, their last slip after it. */
async function causeOfLoss(
	engine: ProvingEngine,
	played: Snapshot,
	loser: Colour,
	request: Request,
): Promise<ReasonKind | undefined> {
	let slip: ReasonKind | undefined;
	for (const {board, column} of movesBack(played, [loser])) {
		const {mistake, reason} = await reviewMove(engine, board, column, request);
		const kind = reason?.kind === 'deep' ? undefined : reason?.kind;
		if (mistake) return kind ?? slip;
		slip ??= kind;
	}

	return slip;
}

export async function findCauses(
	student: Student,
	{signal, onCauses}: Request & {readonly onCauses?: (causes: Causes) => void} = {},
): Promise<Causes> {
	let causes: Causes = [];
	for await (const played of ownGames(student, {signal})) {
		const ending = endingOf(played);
		const loser = ending?.reason === 'four' && opponentOf(ending.winner);
		if (!loser || !humansOf(played.seats).includes(loser)) continue;
		causes = [...causes, await causeOfLoss(student.engine, played, loser, {signal})];
		onCauses?.(causes);
		if (causes.length === mostLosses) break;
	}

	return causes;
}

/** Of two that cost as much, the more recent. */
export function costliestOf(causes: Causes): Costliest | undefined {
	const kinds = causes.filter(kind => kind !== undefined);
	const gamesLostTo = (kind: ReasonKind): number =>
		kinds.filter(other => nameFault(other) === nameFault(kind)).length;
	return kinds.map(kind => ({kind, games: gamesLostTo(kind)})).sort((a, b) => b.games - a.games)[0];
}

export function describeCauses(causes: Causes): string {
	const costliest = costliestOf(causes);
	if (causes.length === 0) return 'No lost games to learn from yet.';
	if (!costliest) return 'No simple mistake explains your last losses.';
	const share =
		causes.length === 1
			? 'your last loss'
			: `${costliest.games} of your last ${causes.length} losses`;
	return `Costliest mistake: ${nameFault(costliest.kind)}, in ${share}.`;
}
