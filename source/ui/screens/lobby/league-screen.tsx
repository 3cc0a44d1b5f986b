import {Box} from 'ink';
import type {ReactElement} from 'react';
import {describeTally} from '../../../match/history.js';
import {describeLeagueGame, describeProgress} from '../../../protocol/league.js';
import {tabulate} from '../../../text/columns.js';
import {capitalise} from '../../../text/words.js';
import {Page, pageRoom} from '../../kit/page.js';
import {Paragraph, Styled} from '../../kit/text.js';
import {useScroll} from '../../kit/use-scroll.js';
import {useView} from '../../runtime/view.js';
import type {ScreenProps} from '../../shell/routes.js';
import {useKeys} from '../../shell/use-keys.js';

const scoring: string =
	'A win is 2 points, and a draw is 1. A tie goes by the games between those players.';
const resultsShown: number = 20;
const widthOfFullTable: number = 48;

export function LeagueScreen({league, name: own}: ScreenProps['league']): ReactElement {
	const {width, height} = pageRoom(useView().size);
	const scroll = useScroll(height);
	const columns = width < widthOfFullTable ? 3 : 4;
	const [header, ...rows] = tabulate(
		['', 'Name', 'Points', 'Won-drawn-lost'].slice(0, columns),
		league.table.map(row =>
			[`${row.place}`, row.name, `${row.points}`, describeTally(row)].slice(0, columns),
		),
	).split('\n');
	const results = league.games.slice(0, resultsShown).map(describeLeagueGame);
	return (
		<Page title={league.title} note={scroll.note} keys={useKeys(scroll.keys)}>
			<Box {...scroll.box} flexDirection="column" gap={1}>
				<Box flexDirection="column">
					<Styled color="muted">{header ?? ''}</Styled>
					{league.table.map(({name}, index) => (
						// biome-ignore lint/suspicious/noArrayIndexKey: removed players share one name.
						<Styled key={index} bold={name === own}>
							{rows[index] ?? ''}
						</Styled>
					))}
				</Box>
				<Paragraph>{`${capitalise(describeProgress(league))}. ${scoring}`}</Paragraph>
				{results.length > 0 && (
					<Box flexDirection="column">
						<Styled color="muted">Latest results</Styled>
						<Paragraph>{results.join('\n')}</Paragraph>
					</Box>
				)}
			</Box>
		</Page>
	);
}
