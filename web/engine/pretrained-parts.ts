// All that is loaded on demand for the wardrobe: its module and its weights.

import readWeights from "bytes:cpp/models/wardrobe/weights.bin";
import glue from "glue:pretrained";
import compile from "wasm:pretrained";

export const parts = { glue, compile, readWeights };
