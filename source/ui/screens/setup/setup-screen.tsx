import {type ReactElement, useState} from 'react';
import {freshSnapshot, humansOf, type Seats, type Snapshot} from '../../../match/match.js';
import {keyboardViewer} from '../../../match/viewer.js';
import {type Game, moverOf, newGame} from '../../../rules/game.js';
import {type Colour, opponentOf, type Player, players} from '../../../rules/players.js';
import {MenuStage} from '../../kit/match/menu-stage.js';
import {cycle, type MenuItems, useMenu} from '../../kit/menu/use-menu.js';
import {useKeys} from '../../shell/use-keys.js';

type Props = {
	/** The seats to start from. */
	readonly seats: Seats;
	/** A position to play on from, in place of an empty board. */
	readonly position?: Game | undefined;
	readonly onStart: (snapshot: Snapshot) => void;
};

type Choices = {readonly opponent: Player; readonly colour: Colour; readonly first: Colour};

const descriptions: Readonly<Record<Player, string>> = {
	human: 'Two at one keyboard.',
	beginner: 'Often overlooks a line.',
	casual: 'Blocks, but never plans.',
	club: 'Sets and sees traps.',
	strong: 'Sees five moves ahead.',
	expert: 'Sees ten moves ahead.',
	perfect: 'Never makes a mistake.',
};

/** Whoever comes here from a game for two most likely wants the computer. */
function firstChoices({seats, position}: Props): Choices {
	const level = [seats.yellow, seats.red].find(player => player !== 'human');
	const ownColour = level && humansOf(seats)[0];
	const colour = ownColour ?? (position ? moverOf(position) : 'red');
	return {opponent: level ?? 'casual', colour, first: colour};
}

function snapshotOf({opponent, colour, first}: Choices, position: Game | undefined): Snapshot {
	const seats: Seats = {red: opponent, yellow: opponent, [colour]: 'human'};
	return freshSnapshot(seats, position ?? newGame(first));
}

export function SetupScreen(props: Props): ReactElement {
	const {position, onStart} = props;
	const [choices, setChoices] = useState(() => firstChoices(props));
	const {opponent, colour, first} = choices;
	const change = (changed: Partial<Choices>): void => setChoices({...choices, ...changed});
	const snapshot = snapshotOf(choices, position);
	const start = (): void => onStart(snapshot);

	const isAlone = opponent !== 'human';
	const offered: MenuItems = [
		{
			label: 'Opponent',
			value: isAlone ? opponent : 'a friend',
			onChoose: step => change({opponent: cycle(players, opponent, step)}),
		},
		isAlone && {
			label: 'Your colour',
			value: colour,
			onChoose: () => change({colour: opponentOf(colour), first: opponentOf(first)}),
		},
		!position && {
			label: 'Who starts',
			value: isAlone ? (first === colour ? 'you' : 'computer') : first,
			onChoose: () => change({first: opponentOf(first)}),
		},
		{label: 'Start', onChoose: start},
	];

	const menu = useMenu(offered, {form: {label: 'start', onSend: start}});
	return (
		<MenuStage
			title={position ? 'Play on' : 'New match'}
			match={snapshot}
			viewer={keyboardViewer(snapshot)}
			menu={menu}
			note={descriptions[opponent]}
			keys={useKeys(menu.keys)}
		/>
	);
}
