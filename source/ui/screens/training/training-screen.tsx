import {type ReactElement, useState} from 'react';
import {agendaFor, hasWork} from '../../../study/training/agenda.js';
import {startTraining} from '../../../study/training/training.js';
import {useNavigation} from '../../shell/navigation.js';
import {type Desk, useBack} from '../learn/desk.js';
import {ProgrammeScreen} from '../programme/programme-screen.js';
import {ReportScreen} from '../programme/report-screen.js';

type Props = {readonly desk: Desk; readonly isExtra?: boolean};

const about: string =
	'Play the moves that you have learnt, from the empty board. If you forget one, you will be asked ' +
	'it again sooner. Every answer is saved at once, so you may stop at any time.';

async function loadLadder(desk: Desk): Promise<ReactElement> {
	const {LadderScreen} = await import('../ladder/ladder-screen.js');
	return <LadderScreen desk={desk} />;
}

export function TrainingScreen({desk, isExtra = false}: Props): ReactElement {
	const {replace} = useNavigation();
	const back = useBack(desk);
	const [training] = useState(() => startTraining(desk, isExtra));
	const [hasBegun, setHasBegun] = useState(isExtra);

	function end(): ReactElement {
		const hasMore = hasWork(agendaFor(desk.progress.getState(), desk.today(), true));
		const items = [
			{label: 'Back to Learn', onChoose: back},
			{label: 'Climb the ladder', onChoose: () => replace(loadLadder(desk))},
			hasMore && {
				label: 'Train some more',
				onChoose: () => replace(<TrainingScreen desk={desk} isExtra />),
			},
		];
		return <ReportScreen {...{desk, items}} report={training.summary()} isGuarded={hasBegun} />;
	}

	if (!training.introduction) return end();
	if (hasBegun)
		return <ProgrammeScreen {...{desk, about, end}} title="Training" programme={training} />;
	const start = {label: 'Start', onChoose: () => setHasBegun(true)};
	return <ReportScreen desk={desk} report={training.introduction} items={[start]} />;
}
