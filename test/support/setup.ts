import fc from "fast-check";

// Property tests try the same cases on every run. Set TRIDICE_TEST_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.TRIDICE_TEST_SEED ?? 216) });
