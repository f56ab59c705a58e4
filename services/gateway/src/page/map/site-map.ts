import { type Box, boxCenter, type Point } from '@forage/geo';
import type { Feature } from 'geojson';
import {
  type GeoJSONSource,
  LngLatBounds,
  Map as MapLibre,
  type PaddingOptions,
  prewarm,
  ScaleControl,
  setWorkerUrl,
} from 'maplibre-gl';
import { BaseMap } from './base-map.ts';
import { longitudeNear } from './features.ts';
import type { Pixel, Size } from './label-layout.ts';
import { mapStyle, type SourceName } from './style.ts';

/** A fingertip misses a small spot by this many pixels. */
const REACH_PIXELS = 7;
const MAX_FRAMING_ZOOM = 18;
/** A new walk that would fit this much nearer leaves the map where it is. */
const SLACK_ZOOM = 0.4;
const MOVE_MS = 350;
/** The controls take this much of the padding above and below. The rest is a margin. */
const CONTROLS_SHARE = 0.8;

// The worker loads while the first calls are on their way.
setWorkerUrl(new URL('maplibre-gl-worker.js', document.baseURI).href);
prewarm();

/** What the page needs of MapLibre. North is always up. */
export class SiteMap {
  readonly base: BaseMap;
  readonly #map: MapLibre;
  readonly #centerLongitude: number;
  #hasFramed = false;

  /** Rejects when the browser has no WebGL. */
  static async create(container: HTMLElement, bounds: Box, tilesUrl: string | undefined): Promise<SiteMap> {
    const siteMap = new SiteMap(container, bounds, tilesUrl);
    await siteMap.#map.once('style.load');
    return siteMap;
  }

  private constructor(container: HTMLElement, bounds: Box, tilesUrl: string | undefined) {
    this.#centerLongitude = boxCenter(bounds).longitude;
    this.#map = new MapLibre({
      container,
      style: mapStyle(tilesUrl),
      bounds: [
        this.#position({ longitude: bounds.west, latitude: bounds.south }),
        this.#position({ longitude: bounds.east, latitude: bounds.north }),
      ],
      minZoom: 4,
      maxZoom: 20,
      maxPitch: 0,
      // Names that fade would keep the whole map drawing after each change.
      fadeDuration: 0,
      dragRotate: false,
      attributionControl: false,
      // For the day sheet, which a browser prints between two frames.
      canvasContextAttributes: { preserveDrawingBuffer: true },
      locale: { 'Map.Title': 'Map. Arrow keys move it, and Enter chooses what is at its center.' },
    });
    this.base = new BaseMap(this.#map);
    this.#map.touchZoomRotate.disableRotation();
    this.#map.keyboard.disableRotation();
    this.#map.addControl(new ScaleControl({ maxWidth: 80 }), 'bottom-left');
    this.#map.on('mousemove', ({ point }) => container.classList.toggle('over-spot', !!this.#spotAt(point)));
  }

  show(source: SourceName, features: Feature[]): void {
    void this.#map.getSource<GeoJSONSource>(source)?.setData({ type: 'FeatureCollection', features });
    // These are drawn through a picture of the whole screen, even when they are empty.
    if ((source === 'density' || source === 'shadows') && this.#map.getLayer(source))
      this.#map.setLayoutProperty(source, 'visibility', features.length > 0 ? 'visible' : 'none');
    this.#markDrawing();
  }

  /** Returns the function that takes the site's own map away again. */
  showBase(siteId: string): () => void {
    this.#markDrawing();
    return this.base.show(siteId);
  }

  /** The base map leaves these out, since a sight or a stop shows them. */
  reserveNames(names: string[]): void {
    this.#map.setGlobalStateProperty('reservedNames', names);
  }

  /** A click, a tap, or Enter for the map's center. Returns the function that stops listening. */
  onChoose(choose: (point: Point, spotId: string | undefined) => void): () => void {
    const chooseAt = (pixel: Pixel): void => choose(this.pointAt(pixel), this.#spotAt(pixel));
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === 'Enter') chooseAt(this.#map.project(this.#map.getCenter()));
    };
    const clicks = this.#map.on('click', ({ point }) => chooseAt(point));
    this.#map.getCanvas().addEventListener('keydown', onKey);
    return () => (clicks.unsubscribe(), this.#map.getCanvas().removeEventListener('keydown', onKey));
  }

  onMove(listener: () => void): () => void {
    const moves = this.#map.on('move', listener);
    return () => moves.unsubscribe();
  }

  pixelOf(point: Point): Pixel {
    return this.#map.project(this.#position(point));
  }

  pointAt({ x, y }: Pixel): Point {
    const { lat, lng } = this.#map.unproject([x, y]).wrap();
    return { latitude: lat, longitude: lng };
  }

  get zoom(): number {
    return this.#map.getZoom();
  }

  get size(): Size {
    const { clientWidth: width, clientHeight: height } = this.#map.getContainer();
    return { width, height };
  }

  /** The part of the map that lies above the controls at its foot. */
  get freeSize(): Size {
    const { width, height } = this.size;
    return { width, height: height - CONTROLS_SHARE * this.#padding().bottom };
  }

  zoomBy(levels: number): void {
    this.#map.zoomTo(this.zoom + levels, { duration: MOVE_MS });
  }

  /** Fits the points. Unless it is to be exact, it stays when they are all in view and fill enough of it. */
  frame(points: Point[], isExact = false): void {
    if (points.length === 0) return;
    const bounds = points.reduce((all, point) => all.extend(this.#position(point)), new LngLatBounds());
    const camera = this.#map.cameraForBounds(bounds, { padding: this.#padding(), maxZoom: MAX_FRAMING_ZOOM });
    if (!camera) return;
    const fitsWell = camera.zoom! - this.zoom < SLACK_ZOOM && points.every((point) => this.#isInView(point));
    if (this.#hasFramed && fitsWell && !isExact) return;
    this.#map.easeTo({ ...camera, duration: this.#hasFramed ? MOVE_MS : 0 });
    this.#hasFramed = true;
  }

  /** Fits the points, unless the map has shown something already. */
  frameAtFirst(points: Point[]): void {
    if (!this.#hasFramed) this.frame(points);
  }

  /** Takes the container's new size, fits the points and draws, all at once. */
  refit(points: Point[]): void {
    this.#map.resize();
    this.#hasFramed = false;
    this.frame(points);
    this.#map.redraw();
  }

  /** Brings a point into view, and out from under the spot's panel. It moves no further than it must. */
  reveal(point: Point, minZoom = 0): void {
    const covered = this.#cssPixels('--panel-cover');
    const { left, right, top, bottom } = this.#padding();
    if (this.zoom < minZoom) {
      const offset: [number, number] = [-covered / 2, (top - bottom) / 2];
      this.#map.easeTo({ center: this.#position(point), zoom: minZoom, offset, duration: MOVE_MS });
      return;
    }
    if (this.#isInView(point, covered)) return;
    const { x, y } = this.pixelOf(point);
    const { width, height } = this.size;
    const excess = (at: number, low: number, high: number): number => at - Math.min(Math.max(at, low), high);
    this.#map.panBy([excess(x, left, width - covered - right), excess(y, top, height - bottom)], {
      duration: MOVE_MS,
    });
  }

  focus(): void {
    this.#map.getCanvas().focus();
  }

  remove(): void {
    this.#map.remove();
  }

  #markDrawing(): void {
    this.#map.getContainer().dataset.state = 'drawing';
    this.#map.off('idle', this.#markDrawn).once('idle', this.#markDrawn);
  }

  readonly #markDrawn = (): void => {
    this.#map.getContainer().dataset.state = 'drawn';
  };

  #position({ longitude, latitude }: Point): [number, number] {
    return [longitudeNear(longitude, this.#centerLongitude), latitude];
  }

  /** The stylesheet knows how much of the map its controls cover. */
  #padding(): Required<PaddingOptions> {
    const side = this.#cssPixels('--frame-side');
    return {
      left: side,
      right: side,
      top: this.#cssPixels('--frame-top'),
      bottom: this.#cssPixels('--frame-bottom'),
    };
  }

  #cssPixels(property: string): number {
    return parseFloat(getComputedStyle(this.#map.getContainer()).getPropertyValue(property));
  }

  #isInView(point: Point, coveredRight = 0): boolean {
    const { x, y } = this.pixelOf(point);
    const { width, height } = this.freeSize;
    const { left, right, top } = this.#padding();
    return x > left / 2 && x < width - coveredRight - right / 2 && y > CONTROLS_SHARE * top && y < height;
  }

  /** Of the markers and their names under or near a pixel, the spot of the one whose center is nearest. */
  #spotAt({ x, y }: Pixel): string | undefined {
    if (!this.#map.getLayer('spots')) return undefined;
    const hits = this.#map.queryRenderedFeatures(
      [
        [x - REACH_PIXELS, y - REACH_PIXELS],
        [x + REACH_PIXELS, y + REACH_PIXELS],
      ],
      { layers: ['sights', 'spots', 'sight-names'] },
    );
    const distanceTo = ({ geometry }: Feature): number => {
      const [longitude, latitude] = (geometry as { coordinates: number[] }).coordinates;
      const center = this.pixelOf({ longitude, latitude });
      return Math.hypot(center.x - x, center.y - y);
    };
    return hits.toSorted((a, b) => distanceTo(a) - distanceTo(b))[0]?.properties.spotId as string | undefined;
  }
}
