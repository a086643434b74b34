/** @param {number} net */
export function total(net) {
  return net + 5;
}
