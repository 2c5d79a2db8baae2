// The outlines of the map: Natural Earth at 1:50 million, which is in the public domain. The window loads this file late.
import { geoMercator, geoPath } from 'd3-geo';
import { feature, mesh } from 'topojson-client';
import atlas from 'world-atlas/countries-50m.json';

type Topology = Parameters<typeof feature>[0];
type Geometries = NonNullable<Parameters<typeof mesh>[1]>;

/** The width and height of the projected world. */
export const WORLD = 4096;

export interface Projected {
  land: string;
  borders: string;
  pointOf(place: { latitude: number; longitude: number }): [number, number];
  placeAt(point: [number, number]): { latitude: number; longitude: number };
}

/** The world in Mercator's projection, with this longitude in the middle. */
export function projected(middle: number): Projected {
  const world = atlas as unknown as Topology;
  const projection = geoMercator()
    .rotate([-middle, 0])
    .scale(WORLD / (2 * Math.PI))
    .translate([WORLD / 2, WORLD / 2]);
  const path = geoPath(projection).digits(2);
  return {
    land: path(feature(world, world.objects['land']!)) ?? '',
    borders: path(mesh(world, world.objects['countries'] as Geometries, (a, b) => a !== b)) ?? '',
    pointOf: ({ latitude, longitude }) => projection([longitude, Math.max(-85, Math.min(85, latitude))])!,
    placeAt(point) {
      const [longitude = 0, latitude = 0] = projection.invert!(point)!.map((degrees) => Number(degrees.toFixed(3)));
      return { latitude, longitude };
    },
  };
}
