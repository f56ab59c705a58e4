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
import { authorization } from '../api/token.ts';
import { BASE_LAYERS, baseSource } from './base-layers.ts';
import { longitudeNear } from './features.ts';
import type { Pixel, Size } from './label-layout.ts';
import { mapStyle, type SourceName } from './style.ts';

/** A fingertip misses a small spot by this many pixels. */
const REACH_PIXELS = 7;
const MAX_FRAMING_ZOOM = 18;
const MOVE_MS = 350;
/** The controls take this much of the padding above and below. The rest is a margin. */
const CONTROLS_SHARE = 0.8;

const OWN_TILES = new URL('tiles/', document.baseURI).href;

// The worker loads while the first calls are on their way.
setWorkerUrl(new URL('maplibre-gl-worker.js', document.baseURI).href);
prewarm();

/** The one place that knows MapLibre. North is always up. */
export class SiteMap {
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
      dragRotate: false,
      // A click plans a walk, so two must not also zoom.
      doubleClickZoom: false,
      attributionControl: false,
      // Another server's tiles get no token.
      transformRequest: (url) => ({ url, headers: url.startsWith(OWN_TILES) ? authorization() : {} }),
      locale: { 'Map.Title': 'Map. Arrow keys move it, and Enter chooses what is at its center.' },
    });
    this.#map.touchZoomRotate.disableRotation();
    this.#map.keyboard.disableRotation();
    this.#map.addControl(new ScaleControl({ maxWidth: 80 }), 'bottom-left');
    this.#map.on('mousemove', ({ point }) => container.classList.toggle('over-spot', !!this.#spotAt(point)));
  }

  show(source: SourceName, features: Feature[]): void {
    void this.#map.getSource<GeoJSONSource>(source)!.setData({ type: 'FeatureCollection', features });
    this.#markDrawing();
  }

  /** Draws a site's own map under everything else, but its names over the markers. Returns the function that takes it away. */
  showBase(siteId: string): () => void {
    const map = this.#map.addSource('base', baseSource(`${OWN_TILES}${siteId}/{z}/{x}/{y}.mvt`));
    for (const layer of BASE_LAYERS) map.addLayer(layer, layer.type === 'symbol' ? 'leg-halos' : 'sights');
    this.#markDrawing();
    return () => {
      // The page may have removed the whole map already.
      if (!map.getStyle()) return;
      for (const { id } of BASE_LAYERS) map.removeLayer(id);
      map.removeSource('base');
    };
  }

  /** The base map leaves these out, since a sight or a stop shows them. */
  reserveNames(names: string[]): void {
    this.#map.setGlobalStateProperty('reservedNames', names);
  }

  /** A click, a tap, or Enter for the map's center. Returns the function that stops listening. */
  onChoose(choose: (point: Point, spotId: string | undefined) => void): () => void {
    const chooseAt = (pixel: Pixel): void => {
      const { lat, lng } = this.#map.unproject([pixel.x, pixel.y]).wrap();
      choose({ latitude: lat, longitude: lng }, this.#spotAt(pixel));
    };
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
    this.#map.zoomTo(this.#map.getZoom() + levels, { duration: MOVE_MS });
  }

  /** Fits the points, unless they are all in view and fill enough of it. */
  frame(points: Point[]): void {
    if (points.length === 0) return;
    const bounds = points.reduce((all, point) => all.extend(this.#position(point)), new LngLatBounds());
    const camera = this.#map.cameraForBounds(bounds, { padding: this.#padding(), maxZoom: MAX_FRAMING_ZOOM });
    if (!camera) return;
    const fitsWell = camera.zoom! - this.#map.getZoom() < 1 && points.every((point) => this.#isInView(point));
    if (this.#hasFramed && fitsWell) return;
    this.#map.easeTo({ ...camera, duration: this.#hasFramed ? MOVE_MS : 0 });
    this.#hasFramed = true;
  }

  /** Fits the points, unless the map has shown something already. */
  frameAtFirst(points: Point[]): void {
    if (!this.#hasFramed) this.frame(points);
  }

  /** Moves just far enough to bring a point into view, and out from under the spot's panel. */
  reveal(point: Point): void {
    const covered = this.#cssPixels('--panel-cover');
    if (this.#isInView(point, covered)) return;
    const { x, y } = this.pixelOf(point);
    const { width, height } = this.size;
    const { left, right, top, bottom } = this.#padding();
    const excess = (at: number, low: number, high: number): number => at - Math.min(Math.max(at, low), high);
    this.#map.panBy([excess(x, left, width - covered - right), excess(y, top, height - bottom)], {
      duration: MOVE_MS,
    });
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

  /** Of the markers under or near a pixel, the spot of the one whose center is nearest. */
  #spotAt({ x, y }: Pixel): string | undefined {
    if (!this.#map.getLayer('spots')) return undefined;
    const hits = this.#map.queryRenderedFeatures(
      [
        [x - REACH_PIXELS, y - REACH_PIXELS],
        [x + REACH_PIXELS, y + REACH_PIXELS],
      ],
      { layers: ['sights', 'spots'] },
    );
    const distanceTo = ({ geometry }: Feature): number => {
      const [longitude, latitude] = (geometry as { coordinates: number[] }).coordinates;
      const center = this.pixelOf({ longitude, latitude });
      return Math.hypot(center.x - x, center.y - y);
    };
    return hits.toSorted((a, b) => distanceTo(a) - distanceTo(b))[0]?.properties.spotId as string | undefined;
  }
}
