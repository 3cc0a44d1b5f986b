import {type ReactElement, useState} from 'react';
import {exampleOf, startRung} from '../../../study/ladder/ladder.js';
import {
	describeRung,
	nameOfRung,
	nextRung,
	type Rung,
	rungs,
	winsToPass,
} from '../../../study/ladder/rungs.js';
import {useWatched} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import {ChoicesPage} from '../learn/choices-page.js';
import {type Desk, useBack} from '../learn/desk.js';
import {ProgrammeScreen} from '../programme/programme-screen.js';
import {ReportScreen} from '../programme/report-screen.js';

type Props = {readonly desk: Desk};

const nameWidth: number = 15;
const about: string =
	'You start in a position that you can win, and the computer defends as well as it can. If a move ' +
	'throws the win away, it is taken back. To climb, win with no mistake and no help.';

export function RungScreen({desk, rung}: Props & {readonly rung: Rung}): ReactElement {
	const {replace} = useNavigation();
	const back = useBack(desk);
	const [programme] = useState(() => startRung(desk, rung));
	const above = rungs[rungs.indexOf(rung) + 1];
	const items = [
		above && {label: 'Next rung', onChoose: () => replace(<RungScreen desk={desk} rung={above} />)},
		{label: 'Back', onChoose: back},
	];
	const end = (): ReactElement => (
		<ReportScreen {...{desk, items}} report={programme.summary()} isGuarded />
	);
	return <ProgrammeScreen {...{desk, programme, about, end}} title={nameOfRung(rung)} />;
}

export function LadderScreen({desk}: Props): ReactElement {
	const {open} = useNavigation();
	const progress = useWatched(desk.progress);
	const choices = rungs.map(rung => ({
		id: String(rung),
		label: `${nameOfRung(rung).padEnd(nameWidth)} ${describeRung(progress, rung)}`.trimEnd(),
		note:
			rung === 'exam'
				? `Win ${winsToPass} games in a row from the empty board.`
				: `The board has only ${rung} holes left, and you can force a win. Do it once as Red, and once as Yellow.`,
		picture: {board: exampleOf(rung), marks: []},
		onChoose: (): void => open(<RungScreen {...{desk, rung}} />),
	}));
	const suggested = rungs.indexOf(nextRung(progress) ?? 'exam');
	return (
		<ChoicesPage
			title="Ladder"
			{...{choices, suggested}}
			inbox={desk.inbox}
			onBack={useBack(desk)}
		/>
	);
}
