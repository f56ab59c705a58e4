// The built-in networks, with the names that timm gives their weights. Both hand out their stride-16 map.
import type { Layers } from './layers.ts';

export type Architecture = (layers: Layers, image: string) => { features: string; logits: string };

/** He et al., 2016, with basic blocks. */
export const resNet: Architecture = (layers, image) => {
  const stem = layers.relu(layers.convolve(image, 'conv1', 'bn1', 2));
  let flow = layers.apply('MaxPool', [stem], { kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1] });
  let features = '';
  for (const stage of [1, 2, 3, 4]) {
    for (let block = 0; layers.has(`layer${stage}.${block}.conv1`); block++) {
      const name = `layer${stage}.${block}`;
      const stride = stage > 1 && block === 0 ? 2 : 1;
      const inner = layers.relu(layers.convolve(flow, `${name}.conv1`, `${name}.bn1`, stride));
      const residual = layers.convolve(inner, `${name}.conv2`, `${name}.bn2`);
      if (stride > 1) flow = layers.convolve(flow, `${name}.downsample.0`, `${name}.downsample.1`, stride);
      flow = layers.relu(layers.apply('Add', [residual, flow]));
    }
    if (stage === 3) features = flow;
  }
  return { features, logits: layers.linear(layers.apply('GlobalAveragePool', [flow]), 'fc') };
};

/** Qin et al., 2024: MobileNetV4-Conv-S. */
export const mobileNetV4: Architecture = (layers, image) => {
  let flow = layers.relu(layers.convolve(image, 'conv_stem', 'bn1', 2));
  let features = '';
  for (const stage of [0, 1, 2, 3, 4]) {
    for (let block = 0; ; block++) {
      const name = `blocks.${stage}.${block}`;
      const stride = stage < 4 && block === 0 ? 2 : 1;
      if (layers.has(`${name}.conv`))
        flow = layers.relu(layers.convolve(flow, `${name}.conv`, `${name}.bn1`, stride));
      else if (layers.has(`${name}.pw_exp.conv`)) flow = invertedBottleneck(layers, flow, name, stride);
      else break;
    }
    if (stage === 2) features = flow;
  }
  const head = layers.relu(
    layers.convolve(layers.apply('GlobalAveragePool', [flow]), 'conv_head', 'norm_head'),
  );
  return { features, logits: layers.linear(head, 'classifier') };
};

function invertedBottleneck(layers: Layers, input: string, name: string, stride: number): string {
  const has = (part: string): boolean => layers.has(`${name}.${part}.conv`);
  const convolve = (from: string, part: string, step = 1): string =>
    layers.convolve(from, `${name}.${part}.conv`, `${name}.${part}.bn`, step);
  let flow = has('dw_start') ? convolve(input, 'dw_start') : input;
  flow = layers.relu(convolve(flow, 'pw_exp'));
  if (has('dw_mid')) flow = layers.relu(convolve(flow, 'dw_mid', stride));
  flow = convolve(flow, 'pw_proj');
  return stride === 1 ? layers.apply('Add', [flow, input]) : flow;
}
