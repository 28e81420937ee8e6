# From the top of the checkout: docker build -f deploy/Dockerfile -t thousand .
FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/thousand \
    && /opt/thousand/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10000 --user-group --home-dir /var/lib/thousand --shell /usr/sbin/nologin thousand \
    && install -d -o thousand -g thousand -m 700 /var/lib/thousand /var/cache/thousand
COPY --from=build /opt/thousand /opt/thousand
ENV PATH=/opt/thousand/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    THOUSAND_DATA_DIR=/var/lib/thousand \
    XDG_CACHE_HOME=/var/cache
USER 10000:10000
# All that the site writes to, besides /tmp: SQLite and its key, and the compiled bot.
VOLUME /var/lib/thousand /var/cache/thousand
EXPOSE 8000
ENTRYPOINT ["thousand"]
CMD ["serve", "--host", "0.0.0.0"]
