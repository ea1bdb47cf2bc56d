package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"gambeson/internal/discord"
	"gambeson/internal/refusal"
	"gambeson/internal/store"
)

const healthTimeout = 3 * time.Second

// serveHealth answers /healthz until ctx ends. If it cannot listen, the bot goes on without it.
func serveHealth(ctx context.Context, addr string, client *discord.Client, db *store.Store, log *slog.Logger) {
	if addr == "" {
		return
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), healthTimeout/2)
		defer cancel()
		switch err := client.Health(); {
		case err != nil:
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
		case db.Ping(ctx) != nil:
			http.Error(w, "the database cannot be read", http.StatusServiceUnavailable)
		default:
			fmt.Fprintln(w, "ok")
		}
	})
	server := &http.Server{Addr: addr, Handler: mux, ReadHeaderTimeout: healthTimeout, IdleTimeout: time.Minute}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.ListenAndServe(); !errors.Is(err, http.ErrServerClosed) {
		log.Error("there is no /healthz; set HTTP_ADDR to a free port, or to off", "error", err)
	}
}

// checkHealth asks the running bot.
func checkHealth(ctx context.Context, s settings) error {
	if s.httpAddr == "" {
		return refusal.Newf("HTTP_ADDR is off, so there is no /healthz to ask. " +
			"Give it an address, or turn the container's health check off too.")
	}
	host, port, _ := net.SplitHostPort(s.httpAddr) // checked with the settings
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	ctx, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/healthz", nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return fmt.Errorf("unhealthy: no bot answers at %s: %w", s.httpAddr, err)
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(io.LimitReader(resp.Body, 200))
	if err != nil || resp.StatusCode != http.StatusOK {
		return fmt.Errorf("unhealthy: %s", strings.TrimSpace(string(body)))
	}
	fmt.Println("healthy")
	return nil
}
