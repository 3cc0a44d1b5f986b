import {summariseWin, winOf} from '../../coach/ending.js';
import {computerToMove, gameNumberOf, humansOf, type Match, turnOf} from '../../match/match.js';
import {describeMatchWin, describeScore} from '../../match/summary.js';
import type {Table} from '../../match/table.js';
import {namesOf} from '../../match/viewer.js';
import {type Computer, takeComputerTurn} from '../../play/computer.js';
import {rewind} from '../../rules/game.js';
import {type Colour, colourNames, colours} from '../../rules/players.js';
import {messageOf} from '../../text/message.js';
import {count} from '../../text/words.js';
import {type Adviser, createAdviser, voiceAt} from '../advice.js';
import type {StopReason} from '../play-plain.js';
import {describeBoard, describeDrop, describeFour} from './board-words.js';
import type {Conversation} from './conversation.js';
import {tellStory} from './tell-story.js';

export type SpokenOptions = {
	readonly conversation: Conversation;
	readonly table: Table;
	readonly computer: Computer;
	/** Keeps the mode as a setting, or stops keeping it. A pipe has no settings. */
	readonly keepSpoken: ((isKept: boolean) => void) | undefined;
};

type SpokenGame = SpokenOptions & Conversation & {readonly adviser: Adviser};

const anyTime = ['score', 'undo', 'redo', 'spoken on', 'spoken off'] as const;
const aboutAnyTime: string =
	'You can also type score, undo or redo. Type spoken on to always start this way, or spoken off.';

function introduce(match: Match): string {
	const names = namesOf(match);
	const sides = colours.flatMap(colour => {
		if (names[colour]) return [`${colourNames[colour]} is ${names[colour]}.`];
		return humansOf(match.seats).length === 1 ? [`You are ${colourNames[colour]}.`] : [];
	});
	const length = match.firstTo ? `, first to ${match.firstTo}` : '';
	return [`Game ${gameNumberOf(match)}${length}.`, ...sides].join(' ');
}

/** Says each disc that has come or gone since `before`. */
function sayChange({say, table}: SpokenGame, before: Match): Promise<void> {
	const {game} = table.getState();
	const [from, to] = [before.game.moves.length, game.moves.length];
	if (to < from) return say(`Took back ${count(from - to, 'move')}.`);
	return say(...game.moves.slice(from).map((_, nth) => describeDrop(rewind(game, from + nth + 1))));
}

async function obey(spoken: SpokenGame, keyword: (typeof anyTime)[number]): Promise<void> {
	const {say, table, keepSpoken} = spoken;
	const before = table.getState();
	if (keyword === 'score') return say(`${describeScore(before)}.`);
	if (keyword === 'undo' || keyword === 'redo') {
		const {ok} = table.dispatch({type: keyword});
		return ok ? sayChange(spoken, before) : say(`There is nothing to ${keyword}.`);
	}

	if (!keepSpoken) return say('Settings are kept only at a terminal.');
	keepSpoken(keyword === 'spoken on');
	return say(`The setting is now ${keyword}.`);
}

async function humanTurn(spoken: SpokenGame, turn: Colour): Promise<StopReason | undefined> {
	const {ask, say, table, adviser} = spoken;
	const match = table.getState();
	const name = match.names?.[turn];
	const answer = await ask({
		text: `${colourNames[turn]} to move${name ? `: ${name}` : ''}.`,
		position: match,
		keywords: ['threats', 'why', 'hint', ...anyTime],
		help: `Get four in a row, column or diagonal. Type a number to drop a disc in that column. For advice, type threats, why or hint. ${aboutAnyTime}`,
	});

	if (answer === undefined) return 'input-ended';
	if (answer === 'quit') return 'quit';
	if (typeof answer === 'number') {
		const {ok} = table.dispatch({type: 'drop', by: [turn], column: answer});
		await (ok ? sayChange(spoken, match) : say(`Column ${answer + 1} is full.`));
	} else if (answer === 'threats' || answer === 'why' || answer === 'hint') {
		await say(await adviser[answer]());
	} else await obey(spoken, answer);
	return undefined;
}

async function afterGame(spoken: SpokenGame): Promise<StopReason | undefined> {
	const {ask, say, table, computer, isInteractive} = spoken;
	const match = table.getState();
	const win = winOf(match.game, match.setUp);
	await say(describeFour(match.game), win && summariseWin(win, voiceAt(table)));
	await say(describeMatchWin(match));
	if (!isInteractive) return 'finished';

	await say(`${describeScore(match)}.`);
	while (table.getState().revision === match.revision) {
		const answer = await ask({
			text: 'Type rematch, review or quit.',
			position: match,
			keywords: ['rematch', 'review', 'why', ...anyTime],
			help: `Rematch plays again, and review tells why the game was lost. ${aboutAnyTime}`,
		});
		if (answer === undefined || answer === 'quit') return 'quit';
		if (typeof answer === 'number') await say('The game is over.');
		else if (answer === 'rematch') {
			table.dispatch({type: 'rematch'});
			await say(introduce(table.getState()));
		} else if (answer === 'review' || answer === 'why') {
			await say(
				await tellStory(computer.engine, match, voiceAt(table)).catch(
					(error: unknown) => `There is no review, because the engine failed: ${messageOf(error)}`,
				),
			);
		} else await obey(spoken, answer);
	}

	return undefined;
}

async function nextStep(spoken: SpokenGame): Promise<StopReason | undefined> {
	const match = spoken.table.getState();
	const turn = turnOf(match);
	if (!turn) return afterGame(spoken);
	if (!computerToMove(match)) return humanTurn(spoken, turn);
	await takeComputerTurn(spoken.table, spoken.computer);
	await sayChange(spoken, match);
	return undefined;
}

/** The game for listening. Rejects if the engine fails on the computer's turn. */
export async function playSpoken(options: SpokenOptions): Promise<StopReason> {
	const {conversation, table, computer} = options;
	const spoken = {...options, ...conversation, adviser: createAdviser(table, computer, false)};
	const match = table.getState();
	await spoken.say(introduce(match), match.game.moves.length > 0 && describeBoard(match.game));
	await spoken.say('Type a column from 1 to 7, or help.');
	for (;;) {
		const stop = await nextStep(spoken);
		if (stop) return stop;
	}
}
