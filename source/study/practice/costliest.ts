import type {ReasonKind} from '../../coach/reason.js';
import {reviewMove} from '../../coach/review.js';
import type {Request} from '../../engine/engine.js';
import type {ProvingEngine} from '../../engine/prover.js';
import {endingOf} from '../../match/ending.js';
import type {Snapshot} from '../../match/match.js';
import {type Colour, opponentOf} from '../../rules/players.js';
import type {Services} from '../services.js';
import {movesBack, nameOfPlayer, ownColoursOf, ownGames} from './own-games.js';

/** What a loss is put down to. `player` lost it, where two people shared the keyboard. */
type Cause = {readonly player: string | undefined; readonly kind: ReasonKind | undefined};

/** For the latest losses, newest first. */
export type Causes = readonly Cause[];

export type Costliest = {readonly kind: ReasonKind; readonly games: number};

const mostLosses: number = 20;

/** Each follows "You often lose". */
const causeNames: Readonly<Partial<Record<ReasonKind, string>>> = {
	'missed-win': 'after missing a chance to make four',
	'missed-block': 'by not blocking a threat',
	'under-threat': 'by playing just under a threat',
	'spoilt-threat': 'by wasting a threat',
	'allowed-drawing-follow-up': 'after turning a sure win into a draw',
	'missed-drawing-follow-up': 'after missing a way to draw',
};

/** Proofs that are alike to a player share a name, and are counted together. */
function nameCause(kind: ReasonKind): string {
	const isOnTop = kind.endsWith('follow-up');
	const allowed = isOnTop
		? 'to an opponent who mostly plays on top of each disc'
		: 'to a chain of threats';
	const missed = `after missing a win ${isOnTop ? 'by playing on top' : 'with a chain of threats'}`;
	return causeNames[kind] ?? (kind.startsWith('allowed-') ? allowed : missed);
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
	services: Services,
	{signal, onCauses}: Request & {readonly onCauses?: (causes: Causes) => void} = {},
): Promise<Causes> {
	let causes: Causes = [];
	for await (const played of ownGames(services, {signal})) {
		const ending = endingOf(played);
		const loser = ending?.reason === 'four' && opponentOf(ending.winner);
		if (!loser || !ownColoursOf(played).includes(loser)) continue;
		if (movesBack(played, [loser]).next().done) continue;
		const kind = await causeOfLoss(services.engine, played, loser, {signal});
		causes = [...causes, {player: nameOfPlayer(played, loser), kind}];
		onCauses?.(causes);
		if (causes.length === mostLosses) break;
	}

	return causes;
}

/** Each player's losses apart: one's own first, and then by who lost last. */
function byPlayer(causes: Causes): Causes[] {
	return [...new Set([undefined, ...causes.map(({player}) => player)])]
		.map(player => causes.filter(cause => cause.player === player))
		.filter(own => own.length > 0);
}

/** Of two that cost as much, the more recent. */
function commonestOf(causes: Causes): Costliest | undefined {
	const kinds = causes.flatMap(({kind}) => kind ?? []);
	const gamesLostTo = (kind: ReasonKind): number =>
		kinds.filter(other => nameCause(other) === nameCause(kind)).length;
	return kinds.map(kind => ({kind, games: gamesLostTo(kind)})).sort((a, b) => b.games - a.games)[0];
}

/** The first that `describeCauses` names. */
export function costliestOf(causes: Causes): Costliest | undefined {
	return byPlayer(causes).map(commonestOf).find(Boolean);
}

function describeOnePlayer(causes: Causes): string {
	const costliest = commonestOf(causes);
	const player = causes[0]?.player;
	const whose = player ? `${player}'s` : 'your';
	if (!costliest) return `No simple mistake explains ${whose} last losses.`;
	const cause = nameCause(costliest.kind);
	if (costliest.games === 1) return `${player ?? 'You'} lost a recent game ${cause}.`;
	const share = `${costliest.games} of ${whose} last ${causes.length} losses`;
	return `${player ? `${player} often loses` : 'You often lose'} ${cause}: ${share}.`;
}

export function describeCauses(causes: Causes): string {
	return byPlayer(causes).map(describeOnePlayer).join(' ') || 'No lost games to learn from yet.';
}
