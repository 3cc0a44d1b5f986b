// The lobby's live lists, in words.

import {describeTally} from '../../../match/history.js';
import {formatSize, nameIfOther} from '../../../notation/rules-name.js';
import type {LobbyScene, OpenChallenge, OwnListing, Visit} from '../../../protocol/visit.js';
import type {Rules} from '../../../rules/rules.js';
import {firstThatFits, padEnd, shorten} from '../../../text/fit.js';
import {widthOf} from '../../../text/width.js';
import type {MenuItem} from '../../kit/menu/use-menu.js';
import {paceNames} from '../waiting/pace.js';

export type Section = {readonly heading?: string; readonly items: readonly MenuItem[]};

const standingWords: Readonly<Record<OwnListing['standing'], string>> = {
	'your-move': 'your move',
	'their-move': 'to move',
	won: 'you won',
	lost: 'you lost',
	drawn: 'drawn',
	declined: 'declined',
	invitation: 'waiting',
	challenge: 'waiting',
};

const shortPaces = {'no-clock': 'no clock', minute: '1 minute', slow: '3 days'} as const;

/** A name, and then the first of the details that fits. */
function row(name: string, details: readonly string[], width: number): string {
	const start = padEnd(name, width < 30 ? 12 : 14);
	return `${start} ${firstThatFits(details, width - widthOf(start) - 1)}`.trimEnd();
}

function onBoard(rules: Rules, details: readonly string[]): readonly string[] {
	const board = nameIfOther(rules);
	return board ? details.map(text => `${board}, ${text}`) : details;
}

function ownRow({standing, opponent, rules, timeLeft}: OwnListing, width: number): string {
	const words = standingWords[standing];
	const name = opponent ?? (standing === 'invitation' ? 'Invitation' : 'Challenge');
	const timed = timeLeft ? [`${words}, ${timeLeft} left`, `${words} ${timeLeft}`] : [];
	const full =
		standing === 'their-move' ? [...timed, words].map(text => text.replace('to', 'their')) : [];
	const details = [...full, ...timed, words];
	return row(name, [...onBoard(rules, details), ...details], width);
}

type Options = {
	readonly visit: Visit;
	readonly width: number;
	readonly openHistory: () => void;
	readonly answer: (challenge: OpenChallenge) => void;
};

/** What goes above the menu, and what goes below. */
export function liveSections(
	scene: LobbyScene,
	{visit, width, openHistory, answer}: Options,
): {above: Section[]; below: Section[]} {
	const own: MenuItem[] = scene.ownGames.map(game => ({
		id: game.id,
		label: ownRow(game, width),
		onChoose: () => visit.enter(game.id),
	}));
	if (scene.computer) {
		const label = row(scene.computer, ['unfinished', 'open'], width);
		own.push({id: 'computer', label, onChoose: () => visit.playComputer()});
	}

	const challenges = scene.challenges.map(challenge => {
		const {id, name, pace, rules, isAway, isPersonal} = challenge;
		const isOther = nameIfOther(rules) !== undefined;
		const details = isPersonal
			? [`challenges you, ${paceNames[pace]}`, 'challenges you', 'asks you']
			: [`${paceNames[pace]}, ${isAway ? 'away' : 'waiting'}`, paceNames[pace], shortPaces[pace]];
		return {
			id,
			label: row(
				name,
				[...onBoard(rules, details), ...(isOther ? [formatSize(rules)] : [])],
				width,
			),
			// A narrow row may not say all that there is to know about another board.
			onChoose: () => (isPersonal || isOther ? answer(challenge) : visit.enter(id)),
		};
	});
	const people = scene.othersHere.map(name => ({
		id: `here ${name}`,
		label: name,
		onChoose: () => void visit.challenge(name),
	}));
	const games = scene.openGames.map(({id, rules, names: {red, yellow}}) => {
		const each = Math.floor((width - 3) / 2);
		const short = (name: string): string => {
			const [, start = name, tag = ''] = /^(.*)(#\w+)$/.exec(name) ?? [];
			return shorten(start, each - tag.length) + tag;
		};
		const label = firstThatFits(
			[
				[`${red} v ${yellow}`, nameIfOther(rules)].filter(Boolean).join(', '),
				`${red} v ${yellow}`,
				`${short(red)} v ${short(yellow)}`,
			],
			width,
		);
		return {id: `watch ${id}`, label, onChoose: () => visit.watch(id)};
	});
	const scores = scene.rivals.map(({id, name, board, tally}) => ({
		id: `score ${id} ${board}`,
		label: row(name, [describeTally(tally) + (board ? ` on ${board}` : '')], width),
		onChoose: openHistory,
	}));

	return {
		above: [
			{heading: 'Your games', items: own},
			{heading: 'Challenges', items: challenges},
		],
		below: [
			{
				heading: firstThatFits(['Here now (choose one to challenge)', 'Here now'], width),
				items: people,
			},
			{heading: 'Watch', items: games},
			{heading: 'Your results: won-drawn-lost', items: scores},
		],
	};
}
