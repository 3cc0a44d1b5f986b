import {Box, Text} from 'ink';
import {type ReactElement, useMemo} from 'react';
import type {LevelRecord} from '../../../match/history.js';
import {topicFor} from '../../../study/lessons/teaching.js';
import {costliestOf, describeCauses} from '../../../study/practice/costliest.js';
import {
	factsOf,
	nextStepFor,
	type Strength,
	strengthsOf,
} from '../../../study/progress/overview.js';
import {mostKept} from '../../../study/progress/progress.js';
import {firstRating} from '../../../study/progress/rating.js';
import {topicTitles} from '../../../study/puzzles/topics.js';
import {Page, pageRoom} from '../../kit/page.js';
import {Paragraph, Picture, Styled} from '../../kit/text.js';
import {useScroll} from '../../kit/use-scroll.js';
import {describeFailure, retryKey} from '../../kit/use-task.js';
import {useView, useWatched} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {useServices} from '../../shell/services.js';
import {useKeys} from '../../shell/use-keys.js';
import {useNews} from '../../shell/use-news.js';
import {Records} from '../history/records.js';
import {progressKeys} from './keys.js';
import {drawRatings} from './rating-chart.js';
import {useFindings} from './use-findings.js';

const nameWidth: number = 11;
const recordWidth: number = 32;
const chartRoom = {width: 40, height: 6} as const;

function Study({width}: {readonly width: number}): ReactElement {
	const services = useServices();
	const {theme} = useView();
	const progress = useWatched(services.progress);
	const {ratings} = progress;
	const facts = useMemo(() => factsOf(progress, services.today()), [progress, services]);
	const history = ratings.length < mostKept.ratings ? [firstRating, ...ratings] : ratings;
	return (
		<Box flexDirection="column" width={width} flexShrink={0} marginBottom={1}>
			{facts.map(([name, value]) => (
				<Box key={name} flexShrink={0}>
					<Box width={nameWidth} flexShrink={0}>
						<Styled color="muted">{name}</Styled>
					</Box>
					<Box width={width - nameWidth} flexDirection="column">
						<Paragraph>{value}</Paragraph>
					</Box>
				</Box>
			))}
			{ratings.length > 0 && <Text> </Text>}
			{ratings.length > 0 && <Picture lines={drawRatings(theme, history, {...chartRoom, width})} />}
		</Box>
	);
}

function Record({records}: {readonly records: readonly LevelRecord[] | undefined}): ReactElement {
	if (records && records.length > 0) return <Records records={records} />;
	return (
		<Box flexDirection="column" marginBottom={1}>
			<Paragraph color="muted">
				{records ? 'No games against the computer.' : 'Reading your games...'}
			</Paragraph>
		</Box>
	);
}

function Strengths({
	strengths,
	width,
}: {
	strengths: readonly Strength[];
	width: number;
}): ReactElement {
	return (
		<Box flexDirection="column" width={width} flexShrink={0} marginBottom={1}>
			<Styled color="muted">Puzzles solved</Styled>
			{strengths.map(({topic, solved, tried}) => (
				<Box key={topic} justifyContent="space-between" columnGap={1} flexShrink={0}>
					<Text>{topicTitles[topic]}</Text>
					<Box flexShrink={0}>
						<Text>{`${solved} of ${tried}`}</Text>
					</Box>
				</Box>
			))}
		</Box>
	);
}

export function ProgressScreen(): ReactElement {
	const services = useServices();
	const {width, height} = pageRoom(useView().size);
	const {replace} = useNavigation();
	const {warning} = useNews();
	const scroll = useScroll(height);
	const {records, losses} = useFindings(services);
	const {causes = [], isComplete = false} = losses.value ?? {};
	const costliest = costliestOf(causes);
	const wish = costliest && ({kind: 'next', topic: topicFor(costliest.kind)} as const);

	const progress = useWatched(services.progress);
	const step = useMemo(() => nextStepFor(progress, services.today()), [progress, services]);
	const strengths = useMemo(() => strengthsOf(progress), [progress]);

	const keys = useKeys([
		...bind(progressKeys, {
			takeNextStep: () => replace(...step.subject),
			practise: wish && ((): void => replace('puzzles', wish)),
		}),
		...scroll.keys,
		...bind([retryKey], {task: losses}),
	]);
	const isBeside = width >= chartRoom.width + recordWidth;
	const finding = [
		(costliest || isComplete) && describeCauses(causes),
		costliest && 'Press p to practise that.',
		!isComplete && 'Looking at your losses...',
	];
	return (
		<Page title="Progress" note={warning ?? scroll.note} keys={keys}>
			<Box {...scroll.box} flexDirection="column">
				<Box marginBottom={1} flexShrink={0}>
					<Paragraph bold>{`Next step: ${step.text}.`}</Paragraph>
				</Box>
				<Box flexDirection={isBeside ? 'row' : 'column'} columnGap={2} flexShrink={0}>
					<Study width={Math.min(width, chartRoom.width)} />
					<Box flexDirection="column" flexShrink={0}>
						{strengths.length > 0 && (
							<Strengths strengths={strengths} width={Math.min(width, recordWidth)} />
						)}
						<Record records={records.value} />
					</Box>
				</Box>
				<Paragraph>{describeFailure(losses) ?? finding.filter(Boolean).join(' ')}</Paragraph>
			</Box>
		</Page>
	);
}
