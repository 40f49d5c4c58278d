site:
  title: Hello from Salt
  port: 8080
  pages:
    - about
    - status
  # Secret by its name, so the log shows it masked.
  api_token: example-token-5f2c9d81
