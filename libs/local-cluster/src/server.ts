export const KAFKA_VERSION = '4.1.0';
export const MONGODB_VERSION = '8.0';

export const KAFKA_READY = /Kafka Server started/;
export const MONGODB_READY = /Waiting for connections/;

/** A small heap and only the quick compiler: this broker is short-lived, and shares its machine. */
export const KAFKA_JAVA_OPTIONS = ['-Xmx384m', '-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];

/** A server that keeps its ports and its data from one start to the next. */
export interface Server {
  /** Ends it without warning, as a crash would. */
  kill(): Promise<void>;
  /** Starts it after `kill`, and resolves once it accepts connections. */
  start(): Promise<void>;
  /** Ends it and deletes its data. */
  remove(): Promise<void>;
}

export interface KafkaLaunch {
  ports: number[];
  /** The text of server.properties, given the address to listen on and the folder for data. */
  properties(listenHost: string, dataFolder: string): string;
  /** For `kafka-storage format`, without the properties file. */
  formatArguments: string[];
}

/** A way to run servers. Either way they can be reached only on loopback. */
export interface Runtime {
  name: 'docker' | 'native';
  runKafka(launch: KafkaLaunch): Promise<Server>;
  runMongodb(port: number, extraArguments: string[]): Promise<Server>;
}

/** One of several servers that replicate each other. Only the native runtime lets them reach one another. */
export interface Member extends Server {
  /** HOST:PORT. */
  address: string;
}
