import {abilitiesOf} from '../../../engine/abilities.js';
import {
	freshSnapshot,
	humansOf,
	openingOf,
	type Position,
	type Seats,
	type Snapshot,
	termsOf,
} from '../../../match/match.js';
import type {Names} from '../../../match/names.js';
import {type Game, moverOf} from '../../../rules/game.js';
import {type Colour, isBot, type players} from '../../../rules/players.js';
import type {Rules} from '../../../rules/rules.js';

export type Opponent = (typeof players)[number];

export type Choices = {
	readonly opponent: Opponent;
	readonly rules: Rules;
	/** The player's own, against the computer. */
	readonly colour: Colour;
	readonly first: Colour;
	/** `first` starts every game. */
	readonly alwaysStarts: boolean;
	/** For `first`, who then always starts. */
	readonly headStart: boolean;
	/** For two at one keyboard. */
	readonly names: Names;
	/** Against the computer, if a flag gave one. */
	readonly ownName: string | undefined;
	readonly firstTo: number | undefined;
	/** Against the computer it is the player's, whichever colour this is. */
	readonly extraHelp: Colour | undefined;
};

export function firstChoices(
	{seats, names = {}, firstTo, extraHelp, starter, headStart, game}: Snapshot,
	position: Game | undefined,
	wantsComputer: boolean,
): Choices {
	const level = [seats.yellow, seats.red].find(player => player !== 'human');
	const ownColour = level && humansOf(seats)[0];
	const colour = ownColour ?? (position ? moverOf(position) : 'red');
	const isNamed = !position && Boolean(names.red || names.yellow);
	// Only a command line seats a bot.
	const opponent = isBot(level)
		? 'casual'
		: (level ?? (isNamed || !wantsComputer ? 'human' : 'casual'));
	return {
		opponent,
		rules: (position ?? game).rules,
		colour,
		first: starter ?? colour,
		alwaysStarts: !position && starter !== undefined,
		headStart: !position && Boolean(headStart),
		names,
		ownName: ownColour && names[ownColour],
		firstTo: position ? undefined : firstTo,
		extraHelp: position ? undefined : extraHelp,
	};
}

/** The opponent that was chosen or, if this board has no such level, the strongest that it has. */
export function opponentIn({opponent, rules}: Choices): Opponent {
	const {levels, strongest} = abilitiesOf(rules);
	return opponent === 'human' || levels.includes(opponent) ? opponent : strongest;
}

export function matchOfChoices(choices: Choices, position: Position | undefined): Snapshot {
	const {rules, colour, first, names, firstTo, extraHelp, alwaysStarts, headStart} = choices;
	const opponent = opponentIn(choices);
	const seats: Seats = {red: opponent, yellow: opponent, [colour]: 'human'};
	const typed = {red: names.red?.trim() || undefined, yellow: names.yellow?.trim() || undefined};
	const terms = {
		seats,
		names: opponent === 'human' ? typed : {[colour]: choices.ownName},
		firstTo,
		extraHelp: opponent === 'human' ? extraHelp : extraHelp && colour,
		starter: alwaysStarts || headStart ? first : undefined,
		headStart,
	};
	if (!position) return openingOf(terms, {rules, first});
	return {...freshSnapshot(seats, position.game), ...termsOf(terms), setUp: position.setUp};
}
