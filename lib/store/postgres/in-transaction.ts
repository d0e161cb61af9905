import type { Pool, PoolClient } from 'pg';

export async function inTransaction(pool: Pool, work: (client: PoolClient) => Promise<void>): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    await work(client);
    await client.query('COMMIT');
    client.release();
  } catch (error) {
    // Closing the connection rolls back, even when it is too broken to be asked to.
    client.release(true);
    throw error;
  }
}
