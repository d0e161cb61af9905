import type { z } from 'zod';

export interface RouteSpec {
  id: string;
  /** The method and the path, as in `GET /api/tasks/{id}`. */
  route: string;
  summary: [english: string, chinese: string];
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType | 'file';
  /** A body that works, once its ids are replaced. */
  example?: unknown;
  /** Without it, the answer is 204. */
  gives?: z.ZodType | 'file';
  status?: number;
  isPublic?: boolean;
}
