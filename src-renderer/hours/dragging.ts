const TYPE = 'application/x-emberwatch-member';

export interface Dragged {
  id: string;
  /** The shift that the member is being dragged from, if any. */
  shift: number | null;
}

export const carry = (dragged: Dragged) => (event: DragEvent) =>
  event.dataTransfer?.setData(TYPE, JSON.stringify(dragged));

/** The handlers for an element that a member can be dropped on. It has `data-over` meanwhile. */
export function dropTarget(take: (dragged: Dragged) => unknown) {
  type Event = DragEvent & { currentTarget: HTMLElement };
  const carriesMember = ({ dataTransfer }: Event) => dataTransfer?.types.includes(TYPE);
  return {
    ondragover(event: Event) {
      if (!carriesMember(event)) return;
      event.preventDefault();
      event.currentTarget.toggleAttribute('data-over', true);
    },
    ondragleave: (event: Event) => event.currentTarget.removeAttribute('data-over'),
    ondrop(event: Event) {
      if (!event.dataTransfer || !carriesMember(event)) return;
      event.preventDefault();
      event.currentTarget.removeAttribute('data-over');
      take(JSON.parse(event.dataTransfer.getData(TYPE)) as Dragged);
    },
  };
}
