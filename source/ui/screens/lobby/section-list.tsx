import {Box} from 'ink';
import type {ReactElement} from 'react';
import {Clickable} from '../../kit/clickable.js';
import {itemTarget, labelOf, MenuRow} from '../../kit/menu/menu.js';
import {useListWindow} from '../../kit/menu/use-list-window.js';
import {type MenuItem, type MenuState, stepPointer} from '../../kit/menu/use-menu.js';
import type {Extent} from '../../kit/page.js';
import {Styled} from '../../kit/text.js';
import {useView} from '../../runtime/view.js';
import {type Binding, bind} from '../../shell/bindings.js';
import {useBindings} from '../../shell/use-bindings.js';
import type {Section} from './rows.js';

type Props = Extent & {readonly sections: readonly Section[]; readonly menu: MenuState};

/** With no index, it is a heading or a gap. */
type ListRow = {readonly text: string; readonly index?: number};

const pointerKeys: readonly Binding<MenuState>[] = [
	{keys: ['up', 'k'], help: 'the item before', run: menu => stepPointer(menu, -1)},
	{keys: ['down', 'j'], help: 'the next item', run: menu => stepPointer(menu, 1)},
];

function linesOf(
	sections: readonly Section[],
	hasGaps: boolean,
	textOf: (item: MenuItem) => string,
): ListRow[] {
	let index: number = 0;
	return sections.flatMap(({heading, items}, order) => [
		...(hasGaps && order > 0 ? [{text: ''}] : []),
		...(heading && sections.length > 1 ? [{text: heading}] : []),
		...items.map(item => ({text: textOf(item), index: index++})),
	]);
}

/** One menu under several headings. Only the rows that show are made, since there may be hundreds. */
export function SectionList({sections, menu, width, height}: Props): ReactElement {
	useBindings(bind(pointerKeys, menu));
	const {glyphs} = useView().theme;
	const textOf = (item: MenuItem): string => labelOf(item, false, width, glyphs);
	const spaced = linesOf(sections, true, textOf);
	const lines = spaced.length <= height ? spaced : linesOf(sections, false, textOf);
	const chosen = lines.findIndex(({index}) => index === menu.index);
	const {first, markOf} = useListWindow(chosen, lines.length, height);
	return (
		<Clickable
			targetAt={({column, row}) => itemTarget(menu, lines[first + row]?.index ?? -1, column, width)}
		>
			{lines.slice(first, first + height).map(({text, index}, row) => (
				// biome-ignore lint/suspicious/noArrayIndexKey: rows stay, and lines scroll through them.
				<Box key={row} height={1} flexShrink={0}>
					{index === undefined ? (
						<Styled color="muted">{[markOf(first + row), text].filter(Boolean).join(' ')}</Styled>
					) : (
						<MenuRow label={text} mark={markOf(first + row)} isSelected={index === menu.index} />
					)}
				</Box>
			))}
		</Clickable>
	);
}
