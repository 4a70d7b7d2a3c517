package routes

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math"
	"net/http"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/polyseme/polyseme/core/api"
)

type metrics struct {
	handler  http.Handler
	requests *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
}

func newMetrics(s *server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	with.NewGaugeFunc(prometheus.GaugeOpts{Name: "polyseme_requests_in_flight", Help: "Requests being answered."},
		func() float64 { return float64(len(s.slots)) })
	for name, ix := range s.Indexes {
		with.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "polyseme_documents", Help: "Documents in an index; NaN if its back end does not answer.", ConstLabels: prometheus.Labels{"index": name},
		}, func() float64 {
			ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
			defer cancel()
			if info, err := ix.Info(ctx); err == nil {
				return float64(info.Documents)
			}
			return math.NaN()
		})
	}
	return &metrics{
		handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		requests: with.NewCounterVec(prometheus.CounterOpts{Name: "polyseme_requests_total", Help: "Requests answered."},
			[]string{"operation", "status"}),
		seconds: with.NewHistogramVec(prometheus.HistogramOpts{
			Name: "polyseme_request_duration_seconds", Help: "Time taken to answer.", Buckets: prometheus.ExponentialBuckets(0.00025, 2, 16),
		}, []string{"operation"}),
	}
}

// A recorder notes how a request was answered.
type recorder struct {
	http.ResponseWriter
	status int
	err    error
}

func (r *recorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

// record, which is deferred, answers for a handler that panicked, then counts and
// logs the request. It leaves out the query string, which holds what people typed.
func (s *server) record(w *recorder, r *http.Request, route route, start time.Time) {
	if cause := recover(); cause != nil {
		fail(w, api.Errorf(api.Internal, "the server failed; its log has the cause"))
		w.err = fmt.Errorf("%v\n%s", cause, debug.Stack())
	}
	took, operation := time.Since(start), cmp.Or(route.id, "other")
	s.metrics.requests.WithLabelValues(operation, strconv.Itoa(w.status)).Inc()
	s.metrics.seconds.WithLabelValues(operation).Observe(took.Seconds())
	level, attributes := slog.LevelInfo, []slog.Attr{
		slog.String("method", r.Method), slog.String("path", r.URL.Path), slog.Int("status", w.status),
		slog.Float64("ms", float64(took.Microseconds())/1000),
	}
	if w.status >= http.StatusInternalServerError {
		level, attributes = slog.LevelError, append(attributes, slog.Any("error", w.err))
	} else if route.id == "health" || route.id == "metrics" {
		level = slog.LevelDebug
	}
	s.Log.LogAttrs(r.Context(), level, "request", attributes...)
}
