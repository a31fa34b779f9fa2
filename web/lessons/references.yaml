cfg:
  - &ho-salimans
    authors: Ho, Salimans
    year: 2022
    title: Classifier-Free Diffusion Guidance
    url: https://arxiv.org/abs/2207.12598
  - authors: Meng et al.
    year: 2023
    title: On Distillation of Guided Diffusion Models
    url: https://arxiv.org/abs/2210.03142
  - authors: Kynkäänniemi et al.
    year: 2024
    title: Applying Guidance in a Limited Interval Improves Sample and Distribution Quality in Diffusion Models
    url: https://arxiv.org/abs/2404.07724
  - authors: Sadat, Hilliges, Weber
    year: 2024
    title: Eliminating Oversaturation and Artifacts of High Guidance Scales in Diffusion Models
    url: https://arxiv.org/abs/2410.02416
  - authors: Lin et al.
    year: 2023
    title: Common Diffusion Noise Schedules and Sample Steps are Flawed
    url: https://arxiv.org/abs/2305.08891
  - authors: Saharia et al.
    year: 2022
    title: Photorealistic Text-to-Image Diffusion Models with Deep Language Understanding
    url: https://arxiv.org/abs/2205.11487
negative-prompt:
  - *ho-salimans
  - authors: Armandpour et al.
    year: 2023
    title: "Re-imagine the Negative Prompt Algorithm: Transform 2D Diffusion into 3D, alleviate Janus problem and Beyond"
    url: https://arxiv.org/abs/2304.04968
  - authors: Liu et al.
    year: 2022
    title: Compositional Visual Generation with Composable Diffusion Models
    url: https://arxiv.org/abs/2206.01714
  - authors: Bradley, Nakkiran
    year: 2024
    title: Classifier-Free Guidance is a Predictor-Corrector
    url: https://arxiv.org/abs/2408.09000
