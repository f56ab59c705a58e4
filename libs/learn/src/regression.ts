export interface Line {
  slope: number;
  intercept: number;
}

/** Weighted least squares of y on x. It keeps running moments, so points are never stored and sets can merge. */
export class LinearRegression {
  #weight = 0;
  #meanX = 0;
  #meanY = 0;
  // Sums of products about the means, which do not cancel as raw sums would (Chan, Golub and LeVeque).
  #xx = 0;
  #xy = 0;
  #yy = 0;

  get meanY(): number {
    return this.#meanY;
  }

  add(x: number, y: number, weight = 1): void {
    if (weight === 0) return;
    const dx = x - this.#meanX;
    const dy = y - this.#meanY;
    const share = weight / (this.#weight + weight);
    this.#xx += this.#weight * share * dx * dx;
    this.#xy += this.#weight * share * dx * dy;
    this.#yy += this.#weight * share * dy * dy;
    this.#meanX += share * dx;
    this.#meanY += share * dy;
    this.#weight += weight;
  }

  /** Adds all the points of another set, scaled so that together they weigh `weight`. */
  addAll(other: LinearRegression, weight = other.#weight): void {
    if (other.#weight === 0) return;
    const scale = weight / other.#weight;
    this.add(other.#meanX, other.#meanY, weight);
    this.#xx += scale * other.#xx;
    this.#xy += scale * other.#xy;
    this.#yy += scale * other.#yy;
  }

  /** The best line whose slope and intercept are at least those given. It is flat where x never varies. */
  fit({ slope: minSlope = -Infinity, intercept: minIntercept = -Infinity }: Partial<Line> = {}): Line {
    const slope = Math.max(minSlope, this.#xx > 0 ? this.#xy / this.#xx : 0);
    const intercept = this.#meanY - slope * this.#meanX;
    if (intercept >= minIntercept) return { slope, intercept };

    // The error is convex, so the best line now has exactly the least intercept.
    const sumXX = this.#xx + this.#weight * this.#meanX ** 2;
    const sumXY = this.#xy + this.#weight * this.#meanX * (this.#meanY - minIntercept);
    return { slope: Math.max(minSlope, sumXX > 0 ? sumXY / sumXX : 0), intercept: minIntercept };
  }

  /** The share of y's variance that a line explains: negative if the mean does better, undefined if none. */
  rSquared({ slope, intercept }: Line): number | undefined {
    if (this.#yy === 0) return undefined;
    const bias = this.#meanY - slope * this.#meanX - intercept;
    const squaredError = this.#yy - 2 * slope * this.#xy + slope ** 2 * this.#xx + this.#weight * bias ** 2;
    return 1 - squaredError / this.#yy;
  }
}
