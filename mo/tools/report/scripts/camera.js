// Which part of the drawing is in sight, and how large. A camera is the `zoom` and the point `x`, `y` at the centre.

import { byId, fill } from "dom";

const [MIN_ZOOM, MAX_ZOOM, SMALLEST_OPENING_ZOOM, ZOOM_STEP] = [0.02, 3, 0.8, 1.25];
// In pixels.
const [MARGIN, DRAG_THRESHOLD, WHEEL_PER_E_FOLD] = [24, 4, 300];

const [canvas, sheet, picture] = ["canvas", "sheet", "picture"].map(byId);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
let size = { width: 0, height: 0 };
let [zoom, left, top] = [1, 0, 0];

export const camera = () => ({
  zoom,
  x: (canvas.scrollLeft + canvas.clientWidth / 2 - left) / zoom,
  y: (canvas.scrollTop + canvas.clientHeight / 2 - top) / zoom,
});

/** The canvas scrolls as any element does. Its sheet grows by whatever blank space the camera needs. */
export function moveTo(wanted) {
  zoom = clamp(wanted.zoom, MIN_ZOOM, MAX_ZOOM);
  const along = (centre, length, shown) => {
    const offset = shown / 2 - clamp(centre * zoom, MARGIN - shown / 2, length * zoom + shown / 2 - MARGIN);
    const start = Math.max(offset, MARGIN);
    return [start, start - offset, Math.max(start + length * zoom + MARGIN, start - offset + shown)];
  };
  const [x, scrollX, width] = along(wanted.x, size.width, canvas.clientWidth);
  const [y, scrollY, height] = along(wanted.y, size.height, canvas.clientHeight);
  [left, top] = [x, y];
  sheet.style.cssText = `width: ${width}px; height: ${height}px; padding: ${top}px 0 0 ${left}px`;
  fill(picture, { viewBox: `0 0 ${size.width} ${size.height}`, width: size.width * zoom, height: size.height * zoom });
  canvas.scrollTo(scrollX, scrollY);
  canvas.dispatchEvent(new Event("scroll"));
}

/** Turn to a new drawing, at a readable size, with `box` as near the centre as the drawing's edges allow. */
export function frame(drawing, box) {
  size = drawing;
  const zoom = Math.max(zoomToFit(canvas.clientWidth, size.width), SMALLEST_OPENING_ZOOM);
  const centre = (wanted, length, shown) => {
    const reach = (shown / 2 - MARGIN) / zoom;
    return length <= 2 * reach ? length / 2 : clamp(wanted, reach, length - reach);
  };
  const x = centre(box?.x ?? 0, size.width, canvas.clientWidth);
  const y = centre(box?.y ?? 0, size.height, canvas.clientHeight);
  moveTo({ zoom, x, y });
}

/** A test of whether some of a box or label is in sight, or with `overlap` -1 all of it. */
export function inSight(overlap = 1) {
  const [{ x, y }, across, down] = [camera(), canvas.clientWidth / zoom, canvas.clientHeight / zoom];
  return (item) =>
    2 * Math.abs(item.x - x) <= across + overlap * item.width &&
    2 * Math.abs(item.y - y) <= down + overlap * (item.height ?? 0);
}

export function reveal(box) {
  if (!inSight(-1)(box)) moveTo({ zoom, x: box.x, y: box.y });
}

const zoomToFit = (shown, length) => Math.min((shown - 2 * MARGIN - 2) / length, 1);

/** The point that is `across` and `down` from the canvas's centre stays where it is. */
function zoomBy(factor, across = 0, down = 0) {
  const [{ x, y }, next] = [camera(), clamp(zoom * factor, MIN_ZOOM, MAX_ZOOM)];
  moveTo({ zoom: next, x: x + across / zoom - across / next, y: y + down / zoom - down / next });
}

function zoomAtPointer(event) {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  const corner = canvas.getBoundingClientRect();
  const [across, down] = [event.x - corner.x - canvas.clientWidth / 2, event.y - corner.y - canvas.clientHeight / 2];
  zoomBy(Math.exp(-event.deltaY / WHEEL_PER_E_FOLD), across, down);
}

function enableDragging() {
  let [press, start, hasDragged] = [null, null, false];
  sheet.addEventListener("pointerdown", (event) => {
    [press, start, hasDragged] = [event.pointerType === "touch" ? null : event, camera(), false];
  });
  addEventListener("pointermove", ({ x, y, buttons }) => {
    if (buttons !== 1 || !press) return;
    const [across, down] = [x - press.x, y - press.y];
    hasDragged ||= Math.hypot(across, down) > DRAG_THRESHOLD;
    if (hasDragged) moveTo({ zoom, x: start.x - across / zoom, y: start.y - down / zoom });
  });
  addEventListener("pointerup", () => (press = null));
  // A drag that ends on a box must not open it. A click by keyboard has no `detail`.
  sheet.addEventListener("click", (event) => hasDragged && event.detail && event.preventDefault());
  sheet.addEventListener("dragstart", (event) => event.preventDefault());
}

export function enableCamera() {
  const fit = () => Math.min(zoomToFit(canvas.clientWidth, size.width), zoomToFit(canvas.clientHeight, size.height));
  byId("zoom-in").addEventListener("click", () => zoomBy(ZOOM_STEP));
  byId("zoom-out").addEventListener("click", () => zoomBy(1 / ZOOM_STEP));
  byId("zoom-fit").addEventListener("click", () => moveTo({ zoom: fit(), x: size.width / 2, y: size.height / 2 }));
  canvas.addEventListener("wheel", zoomAtPointer, { passive: false });
  enableDragging();
}
