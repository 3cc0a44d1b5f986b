import {forfeitWords} from '../match/ending.js';
import type {Snapshot} from '../match/match.js';
import {opponentOf} from '../rules/players.js';
import {lineWord} from '../rules/rules.js';
import {leaderAfter, type Ply} from './judge.js';
import type {Remark} from './remark.js';
import {phrasesFor, sentences, type Voice} from './voice.js';

/** For a draw, a forfeit, a game that goes on, or a win that came straight from a given board. */
export function explainStanding(
	{game, forfeit}: Pick<Snapshot, 'game' | 'forfeit'>,
	last: Ply | undefined,
	voice: Voice,
): Remark {
	const say = phrasesFor(voice);
	const line = lineWord(game.rules);
	const told = (text: string): Remark => ({text, board: game, marks: []});
	if (game.outcome === 'draw')
		return told(`Nobody made ${line} before the board filled up, so it is a draw.`);
	if (game.outcome !== 'open') return told(sentences(`${say.name(game.outcome)} made ${line}`));
	const leader = last && leaderAfter(last);
	const result =
		leader &&
		(leader === 'draw' ? 'neither side can force a win' : `${say.name(leader)} can force a win`);
	return told(
		sentences(
			forfeit
				? `${say.name(opponentOf(forfeit.winner))} ${forfeitWords[forfeit.reason]}`
				: 'the game is not over',
			result && `from here, ${result}`,
		),
	);
}
