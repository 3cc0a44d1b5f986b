import {Box, Text} from 'ink';
import SelectInput from 'ink-select-input';
import {type ReactElement, useState} from 'react';
import {padEnd} from '../../../text/fit.js';
import {widthOf} from '../../../text/width.js';
import type {Target} from '../../runtime/targets.js';
import {useView} from '../../runtime/view.js';
import {useIsFocused} from '../../shell/navigation.js';
import {useBindings} from '../../shell/use-bindings.js';
import {Clickable} from '../clickable.js';
import type {Extent} from '../page.js';
import {Styled} from '../text.js';
import type {Glyphs} from '../theme/glyphs.js';
import {useTextField} from '../use-text-field.js';
import {useListWindow} from './use-list-window.js';
import {idOf, type MenuItem, type MenuState} from './use-menu.js';

/** The pointer and a space. */
export const pointerWidth: number = 2;

const widestSetting: number = 26;

type RowProps = {
	readonly isSelected?: boolean;
	readonly label: string;
	readonly mark?: string | undefined;
};

export function MenuRow({isSelected, label, mark = ' '}: RowProps): ReactElement {
	const {glyphs} = useView().theme;
	if (!isSelected) return <Text wrap="truncate">{`${mark} ${label}`}</Text>;
	return (
		<Text wrap="truncate">
			<Styled color="accent" bold>{`${glyphs.pointer} ${label}`}</Styled>
		</Text>
	);
}

/** The entry draws its own pointer. */
function NoIndicator(): undefined {}

function Typing({field}: {readonly field: NonNullable<MenuItem['field']>}): undefined {
	useBindings(useTextField(field));
}

/** The end of a long text is what is being typed. */
function lastColumns(text: string, width: number): string {
	return widthOf(text) <= width ? text : lastColumns([...text].slice(1).join(''), width);
}

export function labelOf(
	item: MenuItem,
	isSelected: boolean,
	width: number,
	glyphs: Glyphs,
): string {
	const {label, value, field} = item;
	const room = Math.min(width, widestSetting) - pointerWidth;
	if (field) {
		return `${label} ${lastColumns(field.text + (isSelected ? '_' : ''), room - label.length - 1)}`;
	}

	if (value === undefined) return label;
	const shown = glyphs.previous + value + glyphs.next;
	return padEnd(label, room - widthOf(shown)) + shown;
}

/** For a click on an item's row. The back arrow of a setting takes two cells before it too. */
export function itemTarget(
	menu: MenuState,
	index: number,
	column: number,
	width: number,
): Target | undefined {
	const item = menu.items[index];
	if (!item) return undefined;
	const end = Math.min(width, widestSetting);
	if (column >= Math.max(end, pointerWidth + widthOf(item.label))) return undefined;
	if (item.value === undefined) return {run: () => menu.click(index, 1)};
	const backArrow = end - widthOf(item.value) - 2;
	const isBack = column <= backArrow && column >= backArrow - 2;
	return {run: () => menu.click(index, isBack ? -1 : 1), repeats: idOf(item)};
}

/** One item a row. It scrolls if it must. */
export function Menu({menu, width, height}: {readonly menu: MenuState} & Extent): ReactElement {
	const {items, index, point} = menu;
	const {glyphs} = useView().theme;
	const isFocused = useIsFocused();
	// SelectInput takes its place only on mounting, so it starts again if anything else moves it.
	const [select, setSelect] = useState({index, mounts: 0});
	if (select.index !== index) setSelect({index, mounts: select.mounts + 1});

	const field = items[index]?.field;
	const rows = Math.min(height, items.length);
	const {first, markOf} = useListWindow(index, items.length, rows);
	return (
		<Box height={rows} flexShrink={0} flexDirection="column" overflowY="hidden">
			{field && isFocused && <Typing field={field} />}
			<Box flexShrink={0} flexDirection="column" marginTop={-first}>
				<Clickable targetAt={({column, row}) => itemTarget(menu, row, column, width)}>
					<SelectInput
						key={`${select.mounts} ${items.map(idOf).join()}`}
						items={items.map((item, value) => ({
							value,
							label: labelOf(item, value === index, width, glyphs),
							mark: markOf(value),
						}))}
						initialIndex={index}
						isFocused={isFocused && !field}
						itemComponent={MenuRow}
						indicatorComponent={NoIndicator}
						onHighlight={({value}) => {
							setSelect({...select, index: value});
							point(value);
						}}
					/>
				</Clickable>
			</Box>
		</Box>
	);
}
