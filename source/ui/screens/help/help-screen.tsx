import {Box} from 'ink';
import type {ReactElement} from 'react';
import {createStore, type Watchable} from '../../../state/store.js';
import {widthOf} from '../../../text/width.js';
import {statusOf} from '../../kit/match/status.js';
import {Page, pageRoom} from '../../kit/page.js';
import {Paragraph, Styled} from '../../kit/text.js';
import {useScroll} from '../../kit/use-scroll.js';
import {useView, useWatched} from '../../runtime/view.js';
import {type Binding, type BoundKey, bind, hintsOf} from '../../shell/bindings.js';
import {backKey, terminalKeys} from '../../shell/common-keys.js';
import {nameKeys} from '../../shell/key-names.js';
import {useNavigation} from '../../shell/navigation.js';
import type {ScreenProps} from '../../shell/routes.js';
import {useBindings} from '../../shell/use-bindings.js';

type Props = ScreenProps['help'];

const narrowestHelp: number = 20;
const noTable: Watchable<undefined> = createStore(undefined);
const closeKey: Binding<() => void> = {...backKey, keys: ['escape', '?', 'enter']};

function KeyTable({keys, width}: {keys: readonly BoundKey[]; width: number}): ReactElement {
	const {glyphs} = useView().theme;
	const rows = keys.map(({keys, help}) => ({name: nameKeys(keys, glyphs).join(' '), help}));
	const nameWidth = Math.max(...rows.map(({name}) => widthOf(name))) + 2;
	const isStacked = width - nameWidth < narrowestHelp;
	return (
		<Box flexDirection="column">
			{rows.map(({name, help}) => (
				<Box key={name + help} flexDirection={isStacked ? 'column' : 'row'}>
					<Box width={isStacked ? width : nameWidth} flexShrink={0}>
						<Styled color="accent" bold>
							{name}
						</Styled>
					</Box>
					<Box
						flexDirection="column"
						marginLeft={isStacked ? 2 : 0}
						width={width - (isStacked ? 2 : nameWidth)}
					>
						<Paragraph>{help}</Paragraph>
					</Box>
				</Box>
			))}
		</Box>
	);
}

export function HelpScreen({keys, paragraphs, table, names}: Props): ReactElement {
	const {size, terminal} = useView();
	const {close} = useNavigation();
	const match = useWatched(table ?? noTable);
	const {width, height} = pageRoom(size, true);

	const scroll = useScroll(height);

	const bound = [
		...scroll.keys,
		...bind([closeKey], () => close?.()),
		...bind(terminalKeys, terminal),
	];
	useBindings(bound);

	return (
		<Page
			title="Help"
			isTall
			status={match && statusOf(match, names)}
			note={scroll.note}
			keys={hintsOf(bound)}
		>
			<Box {...scroll.box} flexDirection="column" gap={1}>
				<KeyTable keys={keys} width={width} />
				{paragraphs.map(paragraph => (
					<Paragraph key={paragraph}>{paragraph}</Paragraph>
				))}
			</Box>
		</Page>
	);
}
