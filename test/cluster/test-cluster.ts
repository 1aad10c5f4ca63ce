import { range } from '../../shared/range.ts';
import { BuiltServer } from '../support/server/built-server.ts';
import { JsonClient } from '../support/server/json-client.ts';
import { startPostgres } from '../support/services/postgres.ts';
import { startRedis } from '../support/services/redis.ts';

/** PostgreSQL, Redis and built servers, which start together on an empty database. */
export class TestCluster {
  static async start(size = 3, settings = {}) {
    const cluster = new TestCluster();
    [cluster.postgres, cluster.redis] = await Promise.all([startPostgres(), startRedis()]);
    cluster.settings = {
      DATABASE_URL: await cluster.postgres.newDatabase(),
      REDIS_URL: cluster.redis.url,
      ...settings,
    };
    cluster.servers = await Promise.all(range(size).map(() => BuiltServer.start(cluster.settings)));
    return cluster;
  }

  /** A new player whose requests go to one process. */
  join(index, body) {
    return JsonClient.join(this.servers[index].url, body);
  }

  /** The same player at another process. */
  via(index, { player, token }) {
    return Object.assign(new JsonClient(this.servers[index].url), { player, token });
  }

  async remove() {
    await Promise.all([this.redis.stop(), ...this.servers.map((server) => server.remove())]);
    this.postgres.stop();
  }
}
