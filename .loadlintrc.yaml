extends: [strict]
# The example's faults are on purpose.
ignores: ["examples/**"]
rules:
  # The file is kept short, and leaves general habits to each agent.
  rubric/completeness: off
